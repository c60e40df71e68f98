## Where to look.

hint-look-bracket =
    Look at bracket { $number }, which has { $players_count ->
        [one] player { $players }.
       *[other] players { $players }.
    }
hint-moved-down =
    { $players_count ->
        [one] Player { $players } has moved down into it.
       *[other] Players { $players } have moved down into it.
    }
hint-collapsed = It holds everyone who is left, because the bracket above had to be paired again.
hint-method = Write down its S1 and S2, and test the first candidate against the cards.
hint-look-colours = Once you have the pairs, look at the colours of player { $player } and the opponent. Go through the colour rules in order.
hint-look-boards = Once you have the pairs, write each player's score beside them, and look at the order of the boards.
hint-look-card = Take the cards one at a time, and begin with player { $player }. Go through that player's rounds, and note which of them were played games.
hint-card = This is the card of player { $player }:

## The first mistake of an answer.

hint-mistake-form = Everyone who plays in this round must appear exactly once, and nobody else. Check { $players }.
hint-mistake-illegal =
    What you did with { $players_count ->
        [one] player { $players } is not allowed. Look at that card again.
       *[other] players { $players } is not allowed. Look at their cards again.
    }
hint-mistake-colour = Players { $players } do meet. Look at their colours again.
hint-mistake-order = Look at the order of your boards.
hint-mistake-working =
    Look again at your working on { $players_count ->
        [one] player { $players }.
       *[other] players { $players }.
    }
hint-mistake-bracket = Your first mistake is in who meets whom.
hint-mistake-card = Look again at the card of player { $player }.

## The rule.

hint-rule = The rule to think about is { $rule }.
hint-rule-in-words = This is the rule, without its number.
hint-find-article = To find its article, list the rules with { $command }
    .site = To find its article, look through the page “Rules”.

## Spotting an error.

hint-spot-method = Pair the round yourself, and compare from the top down.
hint-spot-maybe-none = A published pairing need not be wrong. If yours is the same, the answer is none.
hint-spot-article-right = Your article is right, but the error is elsewhere.
hint-spot-half-right = Only one part of your answer is right.
hint-spot-neither-right = That is not the error.
hint-spot-colours = The first error is in the colours of a pair.
hint-spot-boards = Look at the order of the boards.
hint-spot-form = Check that everyone who plays appears exactly once.

## Why not?

hint-why-not-wrong = That is not what decides it.
hint-why-not-pair-first = Pair the round yourself first.
hint-why-not-maybe-none = The player may be mistaken. If your pairing has what they ask for, the answer is none.
hint-why-not-cards =
    You need not pair the round. Look at { $players_count ->
        [one] the card of player { $players }.
       *[other] the cards of players { $players }.
    }
hint-why-not-compare = Compare the right candidate there with the best one that grants the player's wish.
hint-why-not-rest = Suppose that the wish is granted, and try to pair everyone else.

## Giving them.

hint-heading = Hint { $level } of { $count }
hint-more = For the next hint, add { $option }
hint-not-needed = Your answer is right, so you need no hint.
hint-no-question = There is no question { $number }.
hint-no-question-fix =
    { $count ->
        [one] This exercise has one question.
       *[other] This exercise has { $count } questions.
    }
