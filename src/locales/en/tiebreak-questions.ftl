## The questions.

tiebreak-exercise-title = Tie-breaks with { $players } players
tiebreak-rounds-all =
    { $rounds ->
        [one] Its one round has
       *[other] All { $rounds } rounds have
    } been played.
tiebreak-rounds-so-far = It is not over: take the results up to round { $rounds } as the whole event.
tiebreak-task-compute = { $code } of player { $player }
tiebreak-task-rank = rank players { $players }
tiebreak-task-spot = find the error in the standings
tiebreak-ask-compute = Work out { $name } for player { $player }. If the value is wrong, your working can still earn marks.
tiebreak-ask-rank = Put players { $players } in order, the highest first.
tiebreak-ask-spot = These lines of the standings were published. Whose line has an error, and what is the right number? If a value is wrong, correct that value; if only the order is wrong, give that player's right rank.
tiebreak-difference-table = The rating difference for each share of the points, in per cent: add a column's heading to a row's. Below 50, take the entry for 100 less the share, and subtract it.
tiebreak-label-terms = Working: each round's term, before any cut
tiebreak-label-cut = Working: what is cut
tiebreak-label-values = Working: { $code } of players { $players }, in that order
tiebreak-label-order = The order, the highest first
tiebreak-label-whose = The player whose line is wrong
tiebreak-label-correction = The right number
tiebreak-template-compute = Give the value. As working, you may list each round's term, and any that are cut.
tiebreak-template-order = Give the players' numbers, the highest first.
tiebreak-template-rank = Give the players' numbers as the order, the highest first. As working, you may give a row of values for { $codes }, each for players { $players } in turn.
tiebreak-template-spot = Give the player whose line has the error, and the right number.
tiebreak-type-value = Type the value: { $alone }. To show working, put each round's term before it: { $worked }
tiebreak-type-cut = Type the value: { $alone }. To show working, put each round's term and then what is cut before it: { $worked }
tiebreak-type-order = Type the players' numbers, the highest first: { $alone }
tiebreak-type-rank = Type the players' numbers, the highest first: { $alone }. To show working, put a row for each tie-break with values before it, with the players in the order of their numbers and { $gap } for a gap: { $worked }
tiebreak-type-spot = Type the player, and then the right number: { $example }
tiebreak-worked = The task: { $task }.
tiebreak-comparison = The comparison
tiebreak-order-is = The right order is { $order }.
tiebreak-also-accepted = Each of these is a right answer too. { $others }

## Marking.

tiebreak-blank = There is no answer
tiebreak-fits =
    { $count ->
        [one] This usual mistake gives what you wrote:
       *[other] Each of these usual mistakes gives what you wrote:
    }
tiebreak-published-fits =
    { $count ->
        [one] This usual mistake gives what was published:
       *[other] Each of these usual mistakes gives what was published:
    }
tiebreak-partly-right = Your answer follows from your working, but the working has a slip.
tiebreak-other-reading = Your answer follows another reading of an open point, and is accepted
tiebreak-other-reading-why = As swisstrace reads the rules, the value is { $value }.
tiebreak-wrong-value = { $code } is { $right }, not { $given }
tiebreak-no-result = You give no value; { $code } is { $right }
tiebreak-no-working = You show no terms, so they can earn nothing.
tiebreak-too-many-slips = Too many of the terms are wrong for the later steps to earn marks.
tiebreak-wrong-terms = The terms are not all right
tiebreak-strays =
    Among your terms, { $numbers } { $numbers_count ->
        [one] does
       *[other] do
    } not belong.
tiebreak-missed =
    You lack { $count ->
        [one] this term:
       *[other] these terms:
    }
tiebreak-wrong-cut = The cut is not right
tiebreak-cut-unseen = You do not say what you cut, and your value does not show it.
tiebreak-cut-none = Your value is what your terms give with nothing cut.
tiebreak-cut-stated = You cut { $cut }.
tiebreak-cut-implied = Your value is what cutting { $cut } gives.
tiebreak-cut-due = Of your own terms, the rule cuts { $cut }.
tiebreak-follows = Your value follows rightly from your own working.
tiebreak-own-terms-give = Your own terms give { $value }.
tiebreak-does-not-follow = It does not follow from your own working.
tiebreak-terms-right = Your working is right up to the last step.
tiebreak-wrong-values =
    { $count ->
        [one] One value is wrong
       *[other] { $count } values are wrong
    }
tiebreak-wrong-value-of = { $code } of player { $player } is { $right }, not { $given }.
tiebreak-no-order = You give no order
tiebreak-wrong-order = The order is not { $given }
tiebreak-each-once = The order must name each of players { $players } once, and nobody who is not in the event.
tiebreak-order-follows = Your order follows rightly from your own values.
tiebreak-values-unshown = Values that you do not show can earn nothing.
tiebreak-error-value = In the column { $name }, player { $player } should have { $right }, not { $published }.
tiebreak-error-rank = The values are right, but player { $player } should have rank { $right }, not { $published }.
tiebreak-wrong-line = The error is in the line of player { $player }
tiebreak-wrong-correction = You have the right line, but not the right number
tiebreak-right-line = That is the line with the error.

## Hints.

tiebreak-hint-rounds = Go through the rounds of player { $player }, and write down what each one gives.
tiebreak-hint-care =
    Take care with { $rounds_count ->
        [one] round
       *[other] rounds
    } { $rounds }.
tiebreak-hint-values = Begin with { $code } for each of these players. Use the next tie-break only for any who are still level.
tiebreak-hint-encounter = Find the games that the tied players played against each other, and see whether all of them have met.
tiebreak-hint-column = Work out the column { $name } again for each of these players.
tiebreak-hint-ranks = Every value is right. Check the order of those who have the same score.

## Faults of an exercise or a request. Each has its remedy in the message ending in -fix.

tiebreak-no-single-round = An exercise on tie-breaks is about all the rounds that it records.
tiebreak-no-single-round-fix = Name no round.
tiebreak-nothing-to-compute = This question has nothing to work out: its tie-break has no terms or no value for that player.
tiebreak-nothing-to-compute-fix = Name another tiebreak or player. For direct encounter, ask a question of the kind rank.
tiebreak-one-player = This question is about one player.
tiebreak-one-player-fix = Ask a question for each.
tiebreak-nobody-tied = This question has nobody to rank.
tiebreak-nobody-tied-fix = Name two or more players.
tiebreak-published-lines = Each published line needs a player of the event, a rank, and { $count } values.
tiebreak-published-lines-fix = Give the score, and then each tie-break of the list but direct encounter.
tiebreak-published-right = The published lines have no error to find.
tiebreak-published-right-fix = Change a value or a rank.
tiebreak-remark-tied = In question { $number } some players stay tied, so any order of them is right.
tiebreak-not-set = No exercise is generated on { $rule }.
tiebreak-cannot-compute = { $topic } orders players and has no value to work out. Choose the kind rank or spot_error.
tiebreak-impossible = No event fits this request. A Swiss has 6 to 20 players and 3 to 9 rounds, with at least two players more than rounds. The rules on round robins need 5 to 10 players, who play all their rounds.
