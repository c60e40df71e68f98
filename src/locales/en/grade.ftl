## The verdict on one answer. $whose is "yours" for a student's pairing, "record" for a recorded one.

grade-title = { $subject }: { $verdict }
grade-edition = FIDE Dutch { $edition }
grade-mistakes =
    { $count ->
        [0] correct
        [one] one mistake
        [2] two mistakes
        [3] three mistakes
       *[other] { $count } mistakes
    }
grade-student = Student: { $name }.
grade-exercise = Exercise: { $title }.
grade-paper = Paper: { $id }.
grade-total = Marks: { $marks } of { $out_of }, a { $result }. The pass mark is { $pass }%.
grade-total-undecided = Marks so far: { $marks } of { $out_of }. The pass mark is { $pass }%.
grade-pass = pass
grade-fail = fail
grade-undecided = to be reviewed
grade-review = A person should look at this answer before its marks count.
grade-review-unknown = It names player { $players }, who does not exist. That may be a slip of typing.
grade-question = Question { $number }, { $task }: { $marks } of { $out_of }
grade-task-pair = pair round { $round }
grade-task-cards = the cards before round { $round }
grade-task-spot = the error in round { $round }
grade-task-why-not = why not { $what } in round { $round }
grade-right = Correct.
grade-none = none

## The two pairings side by side.

grade-column-given =
    { $whose ->
        [yours] Yours
       *[record] Paired
    }
grade-column-correct = Correct
grade-row-right = ✓
grade-row-missing = ✗ missing
grade-row-void = ✗ set aside
grade-row-illegal = ✗ illegal
grade-row-pair = ✗ opponents
grade-row-bye = ✗ bye
grade-row-colours = ✗ colours
grade-row-follows = → follows

## What every finding has.

grade-heading = { $what } ({ $article })
grade-board = Board { $number }
grade-the-bye = The bye
grade-bye-for = the bye for { $player }
grade-cost =
    { $marks ->
        [1] This costs 1 mark.
       *[other] This costs { $marks } marks.
    }
grade-cost-none = This costs no further marks.
grade-cost-follows = This goes with a mistake above, and costs nothing more.
grade-cost-remark = This is only a remark, and costs nothing.
grade-consequences =
    { $entries_count ->
        [one] Because of the above, { $entries } differs too. It costs nothing more.
       *[other] Because of the above, { $entries } differ too. They cost nothing more.
    }
grade-consequences-half =
    { $entries_count ->
        [one] Because of the above, { $entries } differs too. It is right given your earlier choices, and earns half its marks.
       *[other] Because of the above, { $entries } differ too. They are right given your earlier choices, and earn half their marks.
    }
grade-consequences-lost =
    { $entries_count ->
        [one] The work cannot be followed as far as { $entries }, which is not in the right pairing and earns nothing.
       *[other] The work cannot be followed as far as { $entries }, which are not in the right pairing and earn nothing.
    }
grade-with-consequences = Its cost includes what is lost on the boards that follow from it.
grade-tested-rule = The exercise tests { $rule }, and this is where it decides. That fails the question: at most half of the remaining marks count.

## An answer that is not a pairing of the round.

grade-unknown = There is no player { $players }
grade-unknown-why = Nobody in this tournament has that number.
grade-absent = Player { $players } is not in this round
grade-absent-why = A player who is absent, has asked for a bye, has withdrawn or has not yet entered is not paired.
grade-repeated =
    { $times ->
        [2] Player { $players } appears twice
       *[other] Player { $players } appears { $times } times
    }
grade-missing =
    { $players_count ->
        [one] Player { $players } does not appear at all
       *[other] Players { $players } do not appear at all
    }
grade-no-pairing = No pairing is given
grade-once-each = Everyone in the round must appear exactly once, on a board or with the bye.
grade-surplus-bye = There is no bye to give to { $players }
grade-one-bye = Only one player can have the pairing-allocated bye.
grade-no-bye = The round has an even number of players, so everyone plays.
grade-set-aside =
    { $entries_count ->
        [one] So { $entries } is set aside, and the rest is marked without it.
       *[other] So { $entries } are set aside, and the rest is marked without them.
    }

## Who meets whom.

grade-illegal-pair = { $place }: { $players } may not meet
grade-illegal-bye = The bye: { $players } may not have it
grade-incomplete = { $place }: the rest of the round cannot be paired
grade-stuck = The players who are left cannot be paired
grade-worse = { $place }: a better candidate exists
grade-later = { $place }: an equally good candidate comes first
grade-wrong-float = { $place }: { $player } should not move down
grade-wrong-bye = The bye: it should not go to { $player }
grade-displaced = This bracket is judged as it stands after the choices above it.
grade-bracket = The bracket holds { $players }.
grade-bracket-large = The bracket holds { $count } players, so only the pairs that differ are shown.
grade-left-over = { $players } left over
grade-leaving = leaving { $player } over
grade-rules-accept = The rules accept { $right }.
grade-rules-accept-given = Even allowing { $given }, the rules would accept { $right }.
grade-rules-accept-given-many = Even allowing the bracket's earlier choices, the rules would accept { $right }.
grade-own-candidate =
    { $whose ->
        [yours] Your candidate is { $own }.
       *[record] The candidate that was chosen is { $own }.
    }
grade-own-partial = The most that can be made of your choices is { $own }.
grade-own-choice = A separate choice, { $choice }, turns that into { $own }.

## Colours and boards.

grade-colours = { $place }: right opponents, wrong colours
grade-colours-too = { $place }: wrong colours for these opponents
grade-no-colours = { $place }: the colours are not given
grade-right-colours = It should be { $board }: { $white } has White and { $black } has Black.
grade-both-wishes = { $white } wants White and { $black } wants Black, so both wishes are to be granted ({ $article }).
grade-one-wish = { $player } wants { $colour } and { $other } has no preference yet, so that one wish is to be granted ({ $article }).
grade-both-denied =
    { $whose ->
        [yours] Your
       *[record] The board
    } { $given } gives neither player the wanted colour.
grade-one-denied =
    { $whose ->
        [yours] Your
       *[record] The board
    } { $given } gives { $player } the other colour.
grade-board-order = The boards are out of order
grade-board-order-why =
    { $early } comes before { $late }, because { $ground ->
        [top] its higher ranked player has the higher score
        [total] its two scores add up to more
       *[number] the scores are level and its higher ranked player has the lower number
    } ({ $article }).

## Misconceptions.

grade-skips-alternation =
    { $whose ->
        [yours] Your answer is
       *[record] These colours are
    } what { $later } gives, but { $first } comes first.
grade-misconception =
    { $whose ->
        [yours] Your whole pairing
       *[record] The whole pairing
    } is exactly what comes of { $belief }
grade-belief-initial-colour = taking the initial colour as { $other }. It is { $colour }.
grade-belief-absentees = giving the initial colour by the numbers in the list. Players who have not yet been in a pairing are left out of the count ({ $article }).
grade-belief-forfeit-game = counting a forfeit as a game. It is not one: it gives no colour, and the two may still meet.
grade-belief-forfeit-colour = counting the colour of a forfeit. Only games that were played give a colour.
grade-belief-exchange = trying this exchange out of its turn. Every transposition comes first, and then the exchanges in the order of { $article }.
grade-belief-bye-float = forgetting that a bye counts as a downfloat ({ $article }).
grade-belief-float = forgetting the { $float } that { $player } had in round { $round }.
grade-belief-no-floats = leaving the floats of earlier rounds out of account.
grade-belief-edition = following the { $other } rules. Here the { $edition } rules apply.
grade-downfloat = downfloat
grade-upfloat = upfloat

## An answer or an exercise that cannot be marked. Each has its remedy in the message ending in -fix.

grade-no-such-question =
    { $count ->
        [one] It answers question { $number }, but the exercise has only one question.
       *[other] It answers question { $number }, but the exercise has { $count } questions.
    }
grade-no-such-question-fix = Check that it is an answer to this exercise, and number its answers from 1.
grade-question-self = Question { $number } pairs a player with that same player.
grade-question-self-fix = Give it two different players.
grade-question-no-bye = Question { $number } asks about the bye, but its round has an even number of players.
grade-question-no-bye-fix = Ask about a pair, or about another round.
grade-question-absent = Question { $number } names player { $player }, who is not to be paired in its round.
grade-question-absent-fix = Name another player, or another round.
grade-unpairable = The round has no legal pairing.
grade-unpairable-fix = Pair the round to see which players are caught.
grade-unknown-paper = It answers paper “{ $paper }”, which is not one of those being marked.
grade-unknown-paper-fix = Copy the id from the student's paper, or mark it against its own exam.
grade-no-paper = It does not say which paper it answers.
grade-no-paper-fix = Add a line with the key paper and the id that is printed on the student's paper.
grade-no-papers = This folder has no exam papers.
grade-no-papers-fix = Give an exercise first and the answers after it. For an exam, give the folder with its papers in YAML.
grade-no-answers = No answers are here.
grade-no-answers-fix = Give a folder with a file for each student, or a sheet in which the answers are filled in.
