## Headings.

explain-heading-cards = Pairing cards
explain-heading-bracket = Bracket { $number }: score { $score }
explain-heading-penultimate = Bracket { $number } again, as the Penultimate Pairing Bracket (PPB)
explain-heading-collapsed = Bracket { $number }: the Collapsed Last Bracket (CLB)
explain-heading-colours = Colours
explain-heading-boards = Boards

## Before the first bracket.

explain-key-rank = Players rank by score, then by number ({ $article }).
explain-blank-cards =
    { $players ->
        [0] Nobody is to be paired in this round.
        [one] There is only one player, who has not played yet.
       *[other] The { $players } players are numbered by the initial ranking ({ $article }), and nobody has played yet.
    }
explain-key-accelerated = The round is accelerated: the score is the points plus this round's virtual points.
explain-key-colours =
    Opponents and colours are those of played games. The colour difference, CD, is Whites minus Blacks;
    with the latest colours it gives the preference ({ $article }).
explain-key-floats = Each ↓ is a downfloat and each ↑ an upfloat, with its round; only the last two rounds count ({ $article }).
explain-key-unplayed = Unplayed counts the rounds without a played game ({ $article }).
explain-key-bye = Under Bye stands the round that rules one out ({ $article }).
explain-topscorers =
    This is the final round, so anyone with more than half of the { $maximum } possible points is a
    topscorer ({ $article }): { $players }.
explain-bye-score = The bye must fall on the lowest score that it can, which is { $score } ({ $article }).
explain-bye-strands = If { $players } had the bye, the others could not all be paired.
explain-method =
    Brackets are paired from the top down ({ $article }). MaxPairs is the number of pairs that a bracket
    makes. Pairing its subgroups S1 and S2 in order gives a candidate, whose pairs have no colours yet.
explain-method-moved-down = M0 counts the players moved down from the bracket above (MDPs), and M1 those of them who are paired.
explain-method-choices =
    Candidates are compared on the criteria in order, and the first difference decides. A choice is
    judged by the best candidate that it still allows, keeping the pairs chosen before it.

## A bracket begins.

explain-alone = { $player } is alone in the bracket.
explain-with-score = { $player } (score { $score })
explain-homogeneous = A homogeneous bracket ({ $article }) of { $residents }.
explain-heterogeneous-short = Heterogeneous ({ $article }): the MDPs { $moved } join { $residents }.
explain-heterogeneous =
    A heterogeneous bracket ({ $article }): { $moved } { $moved_count ->
        [one] moves
       *[other] move
    } down to join { $residents }.
explain-penultimate =
    The same players are paired again. Now the downfloaters must let the round be completed
    ({ $completion }), and the look-ahead ({ $look_ahead }) is not used.
explain-is-penultimate = It is the PPB: its first pairing left players who could not complete the round, so it is paired again ({ $article }).
explain-collapsed =
    After the PPB, all the lower scoregroups collapse into one last bracket ({ $article }): { $moved }
    { $moved_count ->
        [one] joins
       *[other] join
    } { $residents }. Everyone keeps their own score, so score differences count among the residents too.
explain-max-pairs = MaxPairs = { $pairs } ({ $article }).
explain-parameters = M0 = { $moved }, M1 = { $paired } and MaxPairs = { $pairs } ({ $article }).
explain-same-subgroups = The subgroups are as before.
explain-no-more-pairs = The absolute criteria allow no more pairs than that.
explain-more-pairs = More pairs would be legal, but every candidate with more fails. Take { $candidate }.
explain-more-pairs-dropped = More pairs would be legal, as in the dropped result, but every candidate with more fails ({ $article }).
explain-tempting = Another candidate, { $candidate }, does better on { $article }, but fails on a more important criterion.
explain-subgroups = S1 = { $s1 } and S2 = { $s2 } ({ $article }).
explain-subgroups-limbo = S1 = { $s1 }, S2 = { $s2 } and Limbo = { $limbo } ({ $article }).
explain-subgroups-empty = S1 is empty, S2 = { $s2 } and Limbo = { $limbo } ({ $article }).
explain-remainder = The remainder has S1 = { $s1 } and S2 = { $s2 } ({ $article }).
explain-span = the { $count } players from { $first } to { $last }
explain-colour-count =
    { $white ->
        [0] No player wants
        [one] One player wants
       *[other] { $white } players want
    } White and { $black ->
        [0] none wants
        [one] one wants
       *[other] { $black } want
    } Black; the best candidates deny { $denied ->
        [0] no preference
        [one] one preference
       *[other] { $denied } preferences
    }.

## Candidates and transpositions.

explain-later-set-of-moved-down = By rank alone S1 would be { $highest }, but a later set of MDPs does better ({ $article }).
explain-later-set-short = S1 = { $highest } would do worse ({ $article }).
explain-limbo-surplus-short =
    With only { $residents ->
        [one] one resident
       *[other] { $residents } residents
    }, the lowest ranked, { $players }, { $players_count ->
        [one] waits
       *[other] wait
    } in the Limbo ({ $article }).
explain-limbo-short =
    { $players } { $players_count ->
        [one] stays
       *[other] stay
    } in the Limbo:
explain-limbo =
    { $players } { $players_count ->
        [one] stays
       *[other] stay
    } in the Limbo, because no resident will do:
explain-limbo-surplus =
    { $moved } players moved down and there { $residents ->
        [one] is only one resident
       *[other] are only { $residents } residents
    }, so the lowest ranked, { $players }, { $players_count ->
        [one] waits
       *[other] wait
    } in the Limbo ({ $article }).
explain-in-order = Pairing S1 with S2 in order gives { $pairs }.
explain-moved-down-in-order = Pairing S1 with S2 in order gives the MDP-pairing { $pairs }.
explain-moved-down-short = The MDP-pairing is { $pairs }.
explain-and-so-on = { $pairs } and so on to { $last }
explain-many-pairs = { $count } pairs
explain-first-candidate = The first candidate is { $candidate } ({ $article }).
explain-transpose-short =
    { $part ->
        [remainder] The remainder's S2
       *[bracket] S2
    } is transposed ({ $articles }):
explain-transpose-anew =
    Now { $part ->
        [remainder] the remainder needs
       *[bracket] S2 needs
    } a transposition ({ $articles }):
explain-transpose =
    S2 is transposed ({ $articles }). { $players ->
        [one] The player of S1 takes
       *[other] Each player of S1 in turn takes
    } the first opponent in S2 who still allows a best candidate{ $reach ->
        [subgroups] { " " }with this S1:
       *[any] :
    }
explain-not-pair = Not { $pair }.
explain-not-any = Not { $player } against { $opponents }.
explain-among = { $count } players between { $first } and { $last }
explain-at-best = At best this gives { $rival }, which loses on { $rule }.
explain-each-loses = At best that loses on { $rule }.
explain-as-for = That fails in the same way as { $earlier } ({ $article }).
explain-candidate-above = the candidate above
explain-dropped-result = the dropped result
explain-unaltered = the original subgroups
explain-no-better = No other candidate with { $pair } does better than the first ({ $article }).
explain-known =
    { $pairs } { $pairs_count ->
        [one] fails
       *[other] fail
    } as above ({ $articles })
explain-known-alone = { $known }.
explain-barred-above =
    { $pairs } { $pairs_count ->
        [one] is
       *[other] are
    } ruled out above.
explain-kept = So { $pairs }.
explain-kept-instead = { $pairs } takes the place of { $failed }.
explain-kept-at-once =
    { $pairs } { $pairs_count ->
        [one] works
       *[other] work
    } at the first try.

## Exchanges.

explain-no-one-suits = No transposition ({ $article }) will do, because nobody in S2 suits { $player }:
explain-no-one-else = No transposition ({ $article }) will do, because nobody else in S2 suits { $player }:
explain-no-better-transposition = No transposition of this S2 does better ({ $article }).
explain-exchange-again = So S1 and S2 exchange players ({ $articles }).
explain-no-transposition = No transposition of this S2 will do ({ $article }).
explain-exchange =
    So S1 and S2 exchange players ({ $articles }): as few as possible, and first those nearest the
    border between them.
explain-swap = { $leaving }↔{ $entering }
explain-not-exchange = Not { $swaps }.
explain-exchanges-fail = With { $swaps }, even the best transposition fails on { $rule }.
explain-more-exchanges = Many more exchanges follow in the order, and fail too.
explain-exchange-kept = { $swap } is the first exchange that works. Now S1 = { $s1 } and S2 = { $s2 }.

## Tables of decisions.

explain-column-pair = Pair made
explain-column-passed = Passed over
explain-column-why = Why
explain-column-number = No.
explain-column-candidate = Pairs
explain-column-left = Left over
explain-column-verdict = Verdict
explain-short-both-want = { $article }: both want { $colour }
explain-short-others-clash = { $article }: more of those who remain would miss their colour
explain-short-stuck = { $article }: the round could not be completed for { $players }
explain-short-later = { $article }: as good, but later
explain-short-look-ahead = { $rule }: the next bracket does worse with { $players }
explain-short-values = { $rule }: { $own }, against { $other }
explain-short-accepted = accepted
explain-candidates =
    { $extent ->
        [first] Here are the first { $count } candidates, one by one ({ $article }); there are more.
        [perfect] Here are the candidates one by one ({ $article }), as far as the first perfect one.
       *[all] None is perfect, so all { $count } candidates must be compared ({ $article }).
    }
    One that only repeats an earlier candidate is left out.

## A bracket ends.

explain-perfect = That makes { $candidate }. This candidate is perfect, and is accepted ({ $article }).
explain-perfect-at-once = This candidate is perfect, and is accepted ({ $article }).
explain-best =
    No candidate is perfect, so the earliest of the best is accepted ({ $article }): { $candidate }. Even
    this one has { $faults }.
explain-best-at-once = This candidate is not perfect, as it has { $faults }. But none is better, so it is accepted ({ $article }).
explain-best-at-once-short = No candidate is better ({ $article }), despite { $faults }.
explain-best-short = The earliest of the best is { $candidate } ({ $article }), despite { $faults }.
explain-best-now = This time { $candidate } is accepted as the earliest of the best ({ $article }), despite { $faults }.
explain-blemish =
    { $kind ->
        [difference] a colour difference beyond ±2 for { $players }
        [run] a third same colour running for { $players }
        [colour] a denied preference for { $players }
        [strong] a denied strong preference for { $players }
        [up] an upfloat as in round { $round } for { $players }
       *[down] a downfloat as in round { $round } for { $players }
    } ({ $article })
explain-dropped = But the players who are left cannot complete the round, so this result is dropped ({ $article }).
explain-gets-bye = No bracket follows, so { $player } gets the bye ({ $article }).
explain-floats-down =
    { $players } { $players_count ->
        [one] floats
       *[other] float
    } down ({ $article }).
explain-brief-rules = Earlier choices fail on { $rules }.
explain-brief-result = The result is { $pairs }.

## Colours and boards.

explain-colours-granted = In { $boards } the two players want different colours, and both have their wish ({ $article }).
explain-colours-one-wish = In { $boards } only one player has a preference, and it is granted ({ $article }).
explain-colours-by-lot =
    In { $boards } neither player has played. The higher ranked has the initial colour, { $colour }, if
    that player's number is odd, and { $other } if it is even ({ $article }).
explain-colours-of = { $board }:
explain-aside = ({ $text })
explain-column-white = White has had
explain-column-black = Black has had
explain-column-top = Higher score
explain-column-sum = Sum
explain-column-colour-rule = Colours by
explain-board-order =
    Boards go by the higher score in the pair, then by the sum of both scores, then by the number of
    the pair's higher ranked player ({ $article }). White is named first.
explain-board-order-points = Virtual points do not count here.
explain-board-order-scores = Virtual points count here too.

## The two editions.

explain-editions-title = Round { $round } under FIDE Dutch 2017 and 2026
explain-editions-same = Both editions give the same pairing.
explain-editions-differ = The editions differ. The cause is the rule on { $name } ({ $articles }).
explain-editions-article = { $article } in { $edition }
explain-editions-under = Under { $edition }
explain-editions-unpairable = No legal pairing exists.
explain-editions-other = The pairing of { $edition } has { $candidate } here.
explain-changed-floats =
    In 2017 every round without a played game is a downfloat. In 2026 a forfeit loss or an absence
    without points is not, and that changes the floats of { $players }.
explain-changed-second-bye = In 2026 a full-point bye also rules out the pairing-allocated bye; in 2017 it does not.
explain-changed-completion =
    2026 makes sure in every bracket that the round can be completed, and keeps the scoregroups apart.
    2017 checks only afterwards; if that fails, it pairs the bracket again and merges all the lower players.
explain-changed-bye-score = Only 2026 keeps the bye on the lowest possible score, even at the cost of pairs higher up.
explain-changed-unplayed = Only 2026 prefers to give the bye to a player with fewer unplayed games.
explain-changed-look-ahead =
    In 2026 the look-ahead counts only pairings of the next bracket that complete the round and keep the
    bye on its score, and it is always used. In 2017 it sees no further than that bracket, and is not used in the PPB.
explain-changed-board-order = The games are the same. In board order 2026 counts virtual points, and 2017 does not.

## Bad usage.

explain-no-such-bracket =
    There is no bracket { $number }: this round has { $count ->
        [one] only one
       *[other] { $count }
    }. Leave out { $option } to see them all.
explain-whole-trace = The JSON is always the whole trace, so { $option } has no effect.
