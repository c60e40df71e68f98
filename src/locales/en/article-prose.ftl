## How a round opens.

article-due-game = By the rules, { $player } has { $colour } against { $opponent }. Here is why.
article-due-bye = By the rules, { $player } has the bye. Here is why.
article-accelerated = This round is accelerated, so the scores include virtual points.
article-cards-key = The pairing cards hold all that we need. CD is the colour difference. An arrow is a float, with its round.
article-cards-now = The cards now stand as follows.
article-cards-bye = The column Bye marks those who may not have the bye, and the round that bars them.
article-column-no-wish = no preference
article-wish-none = Player { $player } has not played, and so has no preference.
article-wish =
    Player { $player } has had { $colours }, a difference of { $difference }{ $case ->
        [mild] , and so has a mild preference for { $colour }: the colour not had last
        [strong] , and so has a strong preference for { $colour }
        [ahead] , and so has an absolute preference for { $colour }
       *[run] . But two games running had one colour, so the preference for { $colour } is absolute
    } ({ $article }).
article-needs = You will need { $rule }.

## A bracket.

article-bracket =
    Bracket { $number }, on { $score ->
        [1] 1 point.
       *[other] { $score } points.
    }
article-bracket-last = Bracket { $number }, everyone who is left.
article-floats-alone = { $players } is alone in it, and floats down.
article-one-bracket = All { $count } players have one score, so they form a single, homogeneous bracket.
article-holds = It holds { $residents }.
article-joins =
    { $moved } { $count ->
        [one] joins
       *[other] join
    } { $residents }.
article-again = So the bracket is paired again.
article-no-pair = No pair is made.
article-line-in-order = The first try, { $pairs }, stands.
article-line = The search ends with { $pairs }.
article-line-rules = Earlier tries fail on { $rules }, which leads to { $pairs }.
article-subgroups = S1 is { $s1 } and S2 is { $s2 }.
article-remainder = In the remainder S1 is { $s1 } and S2 is { $s2 }.
article-in-order = That gives { $pairs }.
article-then =
    Then { $pairs } { $count ->
        [one] follows.
       *[other] follow.
    }
article-likewise = Searching in the same way, we get { $pairs }.
article-further = { $count } further pairs are found in the same way.
article-tries = We try the opponents for { $player } in order.
article-leaves = That leaves { $pair }.
article-kept = So we take { $pair }.
article-nobody-suits = So nobody in S2 suits { $player }.
article-no-order = No order of S2 will do.
article-exchanged = The first exchange that works is { $swap }, after which S1 is { $s1 } and S2 is { $s2 }.
article-too-few =
    There { $residents ->
        [one] is only one resident.
       *[other] are only { $residents } residents.
    }
article-limbo =
    So { $players } { $players_count ->
        [one] waits
       *[other] wait
    } in the Limbo.
article-imperfect = Even so, { $fault }: no candidate is perfect.
article-lesser-fault = But { $higher } comes before { $lower }, so this is the lesser fault, and the best candidate ({ $article }).
article-none-better = None is better either, so we accept this one ({ $article }).
article-floats =
    { $players } { $count ->
        [one] floats
       *[other] float
    } down.
article-bye = { $players } has the bye.
article-picture-key = { $caption }. A solid line is a pair that is made, and a dashed one a try that fails. A small square is the colour that a player wants, and an arrow a float.

## Colours and boards.

article-all-granted = No two opponents want the same colour, so every wish is granted ({ $article }).
article-others-granted = On the other boards every wish is granted ({ $article }).
article-granted-here = The two do not want the same colour, so the board is { $board } ({ $article }).
article-newcomers = In { $boards } neither player has played.
article-by-lot = The initial colour is { $colour }, and it goes by odd and even numbers ({ $article }).
article-counting-the-present = Anyone who has not yet been in a pairing is skipped in that count.
article-clash = { $first } and { $second } both want { $colour }
article-stronger =
    { $clash }. The preference of { $winner } is { $strength ->
        [absolute] absolute
       *[strong] strong
    } and that of { $other } only { $weaker ->
        [strong] strong
       *[mild] mild
    }, so the board is { $board } ({ $article }).
article-wider = { $clash }, absolutely. The colour difference of { $winner } is further from zero, so the board is { $board } ({ $article }).
article-alternate = { $clash }, equally strongly. Where their colours last differed, { $white } had Black (round { $round }), so now the board is { $board } ({ $article }).
article-higher = { $clash }, equally strongly, and their histories agree. { $winner } ranks higher, so the board is { $board } ({ $article }).
article-same-rule = The same rule gives { $boards }.
article-rule-gives = The colours in { $boards } go by { $article }.
article-rank-by-score = Mind that rank goes by score first ({ $article }): { $player } ranks above { $other }, despite the numbers.
article-top-boards = Here are the first { $shown } of the { $count } boards.
