## A guided exercise, in any subject.

guide-none = This exercise has no steps to be guided through.
guide-part-of = Question { $number }. { $part }
guide-shown = The answer is: { $answer }
guide-nobody = nobody
guide-yes = Yes
guide-no = No
guide-entry = { $column }: { $value }
guide-finished = ✓ That was the last step. Together the steps make an answer that earns { $marks } of { $out_of } marks.
guide-one-player = Name just one player.
guide-not-offered = Player { $player } has no part in this step.
guide-choose-among = This step is about { $players }.
guide-no-option = Choose one of the { $count } answers.
guide-no-option-fix = Type its number.
guide-not-the-boards = The boards to put in order are { $boards }.
guide-not-the-boards-fix = Give each of them once.

## At the prompt.

guide-at-the-prompt = Step by step. Type hint to be shown a step, or alone to answer without the steps.
guide-try-again = Try again, or type hint.
guide-type-player = Type { $players }.
guide-type-players = Type their numbers, or none.
guide-type-pairs = Type them like this: { $example }
guide-type-order = Type { $boards }, from board 1 down.
guide-type-article = Type one of these.
guide-type-word = { $column }: { $words }.
guide-type-values = Type them on one line, like this: { $example }.
guide-type-choice = Type the number of your answer.

## Pairing: what is asked.

guide-bracket = Bracket { $number }
guide-the-question = The question
guide-ask-card = Fill in the card of player { $player }: the { $columns }.
guide-ask-members = Who is in this bracket?
guide-ask-s1 = Who is in S1?
guide-ask-remainder-s1 = Who is in the remainder's S1?
guide-ask-s2 = Who is in S2?
guide-ask-limbo = Who is in the Limbo?
guide-ask-first = Pair S1 with S2 just as they stand. Which pairs does that give?
guide-ask-fault = The candidate is { $candidate }. What rules it out? Name the first criterion that it breaks, or on which another candidate beats it.
guide-nothing-better = Nothing: no candidate is better
guide-ask-alteration = What does it take to reach the best candidate?
guide-transposition = A transposition of S2
guide-exchange = An exchange between S1 and S2
guide-ask-exchange = Which players change places between S1 and S2? Take the first exchange that leads to a best candidate.
guide-ask-turn = Whom does { $player } meet? Take the first free player of S2 who still allows a best candidate.
guide-ask-opponent = Whom does { $player } meet?
guide-ask-why-not = In S2, { $other } comes earlier than the opponent of { $player }. Which criterion rules out { $pair }?
guide-ask-floats = Who is left over, and moves down?
guide-ask-bye = Who is left over, and has the bye?
guide-ask-complete = The best candidate is { $candidate }. Can the rest of the round still be paired?
guide-ask-white = Who has White in { $pair }?
guide-ask-colour-rule = Which rule decides the colours of { $board }?
guide-ask-order = Put the boards in order.

## Pairing: what is settled.

guide-told-card = Player { $player }. { $entries }.
guide-told-members = The bracket is { $players }.
guide-told-again = The same players are paired again, now so that the round can be completed.
guide-told-remainder = The remainder is { $players }.
guide-told-s1 = S1 is { $players }.
guide-told-no-s1 = S1 is empty: these players give no pair.
guide-told-s2 = S2 is { $players }.
guide-told-limbo = The Limbo is { $players }.
guide-told-first = In order, S1 and S2 give { $pairs }.
guide-told-accepted = No candidate is better, so { $candidate } is accepted ({ $article }).
guide-told-transposition = A transposition is enough. Exchanges come only after all the transpositions ({ $article }).
guide-told-no-transposition = No transposition of S2 gives a best candidate, so it takes an exchange ({ $article }).
guide-told-exchange = S1 gives { $leaving } for { $entering } ({ $article }). Now S1 is { $s1 } and S2 is { $s2 }.
guide-told-pairs = Paired: { $pairs }.
guide-told-floats =
    { $players } { $players_count ->
        [one] moves
       *[other] move
    } down to the next bracket.
guide-told-bye = { $players } has the bye.
guide-told-board = The board is { $board }, with White first.

## Pairing: why a step is wrong.

guide-too-low = { $player } has a score of { $own }, and belongs to a later bracket. This one's scoregroup has { $score } ({ $article }).
guide-moves-in = { $player } was left over by the bracket above, and so joins this one ({ $article }).
guide-resident = { $player } has a score of { $score }, which is this bracket's scoregroup ({ $article }).
guide-size =
    { $players } players make { $pairs ->
        [one] one pair
       *[other] { $pairs } pairs
    }.
guide-fewer-pairs =
    { $pairs ->
        [0] These players can make no pair
        [one] These players can make only one pair
       *[other] These players can make only { $pairs } pairs
    } ({ $article }): any more would break an absolute criterion, or spoil the rest of the round.
guide-upper-half = S1 takes one player for each pair, from the top of the ranking ({ $article }). The ranking here is { $players }.
guide-belongs =
    { $place ->
        [first] { $player } is in S1
        [limbo] { $player } moved down and is not in S1, and so is in the Limbo
       *[second] { $player } is a resident who is not in S1, and so is in S2
    } ({ $article }).
guide-resident-in-s1 = { $player } is a resident. Where players have moved down, only they can be in S1 ({ $article }).
guide-must-wait = { $player } moved down, but is not paired in this bracket, and so is not in S1.
guide-nor-others = Nor will any of the other residents do.
guide-need-not-wait = That would leave { $players } in the Limbo, to move down again.
guide-first-with-first = The first of S1 meets the first of S2, the second the second, and so on ({ $article }). S1 is { $s1 } and S2 is { $s2 }.
guide-in-order = So pair number { $place } has { $player } and { $opponent }.
guide-surplus-pair = When S1 is used up, the rest of S2 are left over.
guide-does-not-stand = This is not the one that the rules accept.
guide-does-not-decide = What decides here is not { $cited }.
guide-true-but-later = It does worse on { $cited } too, but an earlier criterion decides.
guide-is-legal = This candidate breaks no absolute criterion.
guide-can-complete = With this candidate the round can still be completed.
guide-not-compared = This bracket's candidates are not compared on { $cited }.
guide-blemish = That criterion does count { $players }.
guide-none-better = No legal candidate does better on { $cited } without doing worse on an earlier criterion.
guide-uneven-exchange = An exchange takes as many players from S2 as from S1, and at least one from each.
guide-exchange-fails = That exchange is tried earlier, but none of its transpositions gives a best candidate.
guide-exchange-later = An earlier exchange gives a best candidate already, so that one is never reached.
guide-exchange-other = That is not the first exchange to give a best candidate.
guide-not-pair = Not { $pair }.
guide-has-opponent = { $player } is paired here, in { $pair }.
guide-no-opponent = { $player } has no opponent in this bracket.
