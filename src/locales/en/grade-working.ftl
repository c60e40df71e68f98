## Pairing cards.

grade-card = The card of player { $players }
grade-card-scored = The rounds so far brought { $scores }.
grade-card-virtual = The pairing score is the { $points } of the standings and { $extra } in virtual points.
grade-card-colours = Only played games count, and their colours were { $colours }.
grade-card-no-games = This player has not yet played a game.
grade-card-no-round = There was no such round.
grade-card-met = In round { $round }, { $player } on { $own } met { $opponent } on { $theirs }.
grade-card-unplayed =
    This player had no game in round { $round }. { $edition ->
        [2017] Every round without a game is a downfloat.
       *[other] That is a downfloat only if it was the pairing-allocated bye or scored more than a loss.
    }
grade-blank-cards = The cards are not finished
grade-blank-cards-why =
    { $places ->
        [one] One place is
       *[other] { $places } places are
    } empty, on the { $players_count ->
        [one] card of player
       *[other] cards of players
    } { $players }.

## Brackets.

grade-stranger = Working: not a choice in this round
grade-stranger-why = It names { $players } for a card, a pair or a bye that this round cannot have.
grade-group =
    Working: { $group ->
        [bracket] a bracket
        [first] S1
        [second] S2
        [limbo] the Limbo
       *[remainder] the remainder
    } has the wrong players
grade-group-why =
    { $group ->
        [bracket] A bracket is a scoregroup together with those whom the bracket above left unpaired.
        [first] S1 holds the moved-down players who can be paired. With none moved down, and in a remainder, it holds the highest ranked players, one for each pair that can be made.
        [second] S2 holds all the residents who are not in S1.
        [limbo] The Limbo holds the moved-down players who are not paired in this bracket.
       *[remainder] The remainder is the residents who are left once the moved-down players have their opponents.
    }
grade-outcome = Working: a bracket is settled wrongly
grade-outcome-why = Your working has { $noted }, which is not what your pairing has. The rules accept { $right }.

## Reasons.

grade-no-article = No article is given
grade-wrong-reason = The wrong reason against { $what }
grade-not-first = A true reason against { $what }, but not the first
grade-not-ruled-out = Nothing rules out { $what }
grade-is-chosen = The rules choose { $what }.
grade-as-for = As for { $what }:
grade-cites = You cite { $cited }, but the rule that applies is { $right }.
grade-cites-later = You cite { $cited }.
grade-true-apart = It does keep { $players } apart.
grade-true-no-bye = It does bar { $players } from the bye.
grade-true-stranded = It is true that the round could not then be completed for { $players }.
grade-true-concerns = It does bear on { $players }.
grade-decides = But { $right } is what decides.
grade-cites-nothing = You say that no rule is broken, but { $right } is.
grade-unknown-article = “{ $text }”, which is not an article of the pairing rules
grade-colour-reason = The wrong reason for the colours of { $pair }

## Spotting the error.

grade-spot-article = The wrong article
grade-spot-not-first = A true error, but not the first
grade-spot-players = The error is not placed
grade-spot-nobody = You name nobody. The error concerns { $players }.
grade-spot-others = You name { $named }. The error concerns { $players }.
grade-published-right = The published pairing is correct.
grade-published-wrong = This is what is wrong with the published pairing.

## A reply that is partly right.

grade-part-place = You have found where the error is, so this is half right.
grade-part-article = Your article is accepted, so this is half right.
grade-part-reason = Your reason is true, though it is not the one that decides.
grade-part-card = This card is partly right: you have the right { $columns }.

## Working that earns marks.

grade-steps-all = Your working has every step, and earns all of the marks for working.
grade-steps-none = No working is shown
grade-steps-none-why = Your answer has none of these steps, and earns none of their marks.
grade-steps = Working: not every step is earned
grade-steps-hint = Your pairing is right. What is left to earn is in the working.
grade-steps-right = You have { $full } of the { $count } steps right.
grade-steps-following =
    { $half ->
        [one] One more is right given your earlier choices, and counts half.
       *[other] { $half } more are right given your earlier choices, and count half.
    }
grade-steps-share = That earns { $percent }% of the marks for working.
grade-steps-bracket = Bracket { $number }.
grade-steps-colours = The articles for colours.
grade-steps-earned = Earned: { $steps }.
grade-steps-half = Half earned: { $steps }.
grade-steps-missing = Not earned: { $steps }.
grade-step-members = its players
grade-step-subgroups = its subgroups
grade-step-reason = the reason against { $what }
grade-step-outcome = its result
