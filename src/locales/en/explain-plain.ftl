## The simple reason. $what is one of the clauses below.

explain-plain-loses = It loses on { $article }: { $what }.
explain-plain-then = Then { $what } ({ $article }).
explain-plain-at-best = At best { $what } ({ $article }).
explain-plain-instead = { $what }, instead of only { $others }
explain-plain-on-top =
    { $what }, on top of the { $least ->
        [one] one
       *[other] { $least }
    } that cannot be avoided
explain-plain-later = At best that is as good, but comes later under { $rule }.
explain-plain-rival = At best this gives { $rival }.
explain-plain-rest = The rest would be { $pairs }.

## The bye, the number of pairs and the scores.

explain-plain-bye = So the bye would go to a score above { $lowest } ({ $article }).
explain-plain-bye-needed = That forces a bye on a score above { $lowest } ({ $article }).
explain-plain-unplayed =
    the bye goes to { $player }, with { $own ->
        [one] one unplayed round
       *[other] { $own } unplayed rounds
    }, and not to { $rightful }, with { $other ->
        [0] none
       *[other] { $other }
    }
explain-plain-rematch = { $first } and { $second } would have to meet again, or the bracket loses a pair
explain-plain-no-opponent =
    { $players } { $players_count ->
        [one] has
       *[other] have
    } no opponent left in the bracket, so it makes fewer pairs
explain-plain-fewer-pairs = the bracket makes fewer pairs, and leaves { $players } over
explain-plain-further-pair = Adding { $pair } would fail on { $rule }.
explain-plain-higher = { $player } is left over { $what }
explain-plain-stranded = { $player } has no opponent left here, and is left over { $what }
explain-plain-higher-than = in place of { $lower }, whose score is lower
explain-plain-higher-instead = instead, on a higher score
explain-plain-psd = the PSD is { $own } instead of { $other }
explain-plain-psds = The PSD would be { $own } instead of { $other }.

## The look-ahead.

explain-plain-sends =
    { $players } { $players_count ->
        [one] goes
       *[other] go
    } down, and { $harm }
explain-plain-next-pairs =
    the next bracket leaves { $own } players unpaired instead of { $other ->
        [0] none
        [one] one
       *[other] { $other }
    }
explain-plain-next-score = the next bracket has to leave a higher score unpaired
explain-plain-next-fails = the last bracket cannot be paired out
explain-plain-held-back = More pairs there would fail on { $rule }.

## Colours and floats.

explain-plain-clash = Both want { $colour }, and such a clash can be avoided ({ $article }).
explain-plain-clash-count = Both want { $colour }: at best { $count } players miss their colour, instead of { $least } ({ $article }).
explain-plain-colour =
    { $players } { $count ->
        [one] misses
       *[other] miss
    } the preferred colour
explain-plain-strong =
    { $players } { $count ->
        [one] misses
       *[other] miss
    } a strongly preferred colour
explain-plain-difference = a topscorer's game takes { $players } beyond a colour difference of ±2
explain-plain-run =
    { $players } { $count ->
        [one] gets
       *[other] get
    } one colour a third time running, in a topscorer's game
explain-plain-down =
    { $players } { $count ->
        [one] floats
       *[other] float
    } down as in round { $round }
explain-plain-up =
    { $players } { $count ->
        [one] floats
       *[other] float
    } up as in round { $round }
explain-plain-gaps =
    round { $round }'s { $direction ->
        [down] downfloat
       *[up] upfloat
    } repeats for { $players } with score differences { $own } instead of { $other }

## The same in running text.

explain-fails = { $which }.
explain-fails-for = { $which }:
explain-fails-because = { $which }, because { $clause } ({ $article }).
explain-one-fails = { $pair } fails
explain-several-fail = Pairing { $player } with { $opponents } fails
explain-all-fail = { $player } cannot have { $opponents }, because of { $rule }.
explain-failed-before =
    { $pairs } { $pairs_count ->
        [one] has
       *[other] have
    } been ruled out already.
explain-because-then = then { $what }
explain-because-at-best = at best { $what }
explain-because-clash = both want { $colour }
explain-because-clash-count = both want { $colour }, and at best { $count } players miss their colour instead of { $least }
explain-many-exchanges-fail = { $count } exchanges fail on { $rule }.
explain-fault = { $what } ({ $article })
explain-fault-unnamed = it does worse on { $article }
