## Candidates and counts.

explain-candidate = { $pairs } with { $players } left over
explain-candidate-no-pair = no pair, with { $players } left over
explain-none = none
explain-no-one = no one
explain-a-player = a player
explain-tally =
    { $count ->
        [0] no one
        [one] one player
       *[other] { $count } players
    }
explain-tally-named =
    { $players_count ->
        [one] player { $players }
       *[other] players { $players }
    }
explain-value-of =
    { $players_count ->
        [one] { $value } (player { $players })
       *[other] { $value } (players { $players })
    }
explain-list-of = { $list } (largest first, for players { $players })

## The absolute criteria.

explain-meeting = { $player } in round { $round }
explain-illegal = It is illegal.
explain-rematch = { $player } met { $meetings } ({ $article }).
explain-clash = { $player } has an absolute preference for { $colour }, like { $others } ({ $article }).
explain-clash-final-round =
    { $player } has an absolute preference for { $colour }, like { $others }, and { $others_count ->
        [one] neither
       *[other] none of them
    } is a topscorer ({ $article }).
explain-prohibited = This event keeps { $player } apart from { $others }, as if they had met ({ $article }).
explain-more-bars = { $count } more of these pairs cannot be made either.
explain-no-opponent = { $players } may not meet anyone in S2 ({ $article }).
explain-few-opponents = For { $players }, all of S2 is ruled out apart from { $opponents }, which is not enough to go round ({ $article }).
explain-bye-would-go = The bye would have to go to { $players }.
explain-bye-too = It would also leave the bye to { $player }.
explain-bye-too-again = It too would leave the bye to { $player } ({ $article }).
explain-bye-barred =
    { $cause ->
        [bye] { $player } had the bye in round { $round } and may not have another ({ $article }).
        [forfeit] { $player } won by forfeit in round { $round } and so may not have the bye ({ $article }).
       *[points] { $player } had the points of a win without playing in round { $round }, and so may not have the bye ({ $article }).
    }
explain-byes-barred = None of { $players } may have the bye ({ $article }).

## Completing the round.

explain-incomplete =
    { $voice ->
        [candidate] After it the round cannot be completed ({ $rule }).
       *[choice] The round could not then be completed ({ $rule }).
    }
explain-incomplete-example = The round could not then be completed ({ $rule }). Take { $rival }, for example.
explain-stuck-alone = { $player } would have no opponent left.
explain-stuck-rematch = { $first } and { $second } would have to meet again.
explain-stuck-group = { $players } are odd in number, and would have no other opponent left.
explain-stuck-one-bye = Only one player can have the bye.
explain-stuck-count =
    For { $needy }, only { $open } would be left: { $needed } players for { $places ->
        [one] one place
       *[other] { $places } places
    }.
explain-one-of = one of the odd group { $group }
explain-the-bye = the bye
explain-only-bye = Only { $players } may have the bye ({ $article }), but would be paired.
explain-only-bye-below = In this bracket and below, only { $players } may have the bye ({ $article }), but would be paired.
explain-only-low-bye = Only { $players } may have the bye on a score as low as { $score }, but would be paired.
explain-see-table = See the table.
explain-can-meet = Who can still meet whom, in this bracket and below:
explain-can-meet-remaining = Who can still meet whom, among those who would remain:
explain-column-can-meet = Can still meet
explain-column-may-not-meet = May not meet
explain-column-may-have-bye = May have the bye
explain-stuck-last = { $players } would have no opponent, and no bracket follows.
explain-stuck-moved-down =
    { $players } would move down, where they cannot all be placed: moved-down players are never
    paired with each other.

## The quality criteria. "It" is the candidate that loses.

explain-loses =
    { $voice ->
        [candidate] It loses on { $rule }.
       *[choice] The best candidate with this choice loses on { $rule }.
    }
explain-loses-shown = The best candidate with this choice, { $rival }, loses on { $rule }.
explain-worse-too = Besides, { $faults }.
explain-worse-bye-score = After it the bye cannot fall on a score below { $own }; after the accepted candidate it can fall on { $other }.
explain-worse-most-pairs = It leaves { $own } unpaired; the accepted candidate leaves { $other }.
explain-worse-pairing-score-difference = Its PSD is { $own }, against { $other } for the accepted candidate.
explain-worse-downfloater-scores = Its downfloaters' scores are { $own }, against { $other } for the accepted candidate.
explain-unplayed =
    It leaves the bye to { $player } with { $own ->
        [one] one unplayed round
       *[other] { $own } unplayed rounds
    }; the accepted candidate leaves it to { $rightful } with { $other ->
        [0] none
       *[other] { $other }
    }.
explain-worse-topscorer-colour-difference =
    In games with a topscorer, it takes the colour difference beyond ±2 for { $own }; the accepted candidate does
    so for { $other }.
explain-worse-topscorer-colour-run =
    In games with a topscorer, it gives one colour a third time running to { $own }; the accepted candidate does
    so to { $other }.
explain-worse-denied-preference = It denies { $own } the preferred colour; the accepted candidate denies { $other }.
explain-worse-denied-strong-preference = It denies { $own } a strong preference; the accepted candidate denies { $other }.
explain-worse-repeated-downfloat =
    { $edition ->
        [old] It repeats the downfloat of round { $round } for { $own }; the accepted candidate does so for { $other }.
       *[new] Among the residents, it repeats the downfloat of round { $round } for { $own }; the accepted candidate does so for { $other }.
    }
explain-worse-earlier-downfloat = { explain-worse-repeated-downfloat }
explain-worse-repeated-upfloat = It repeats the upfloat of round { $round } for { $own }; the accepted candidate does so for { $other }.
explain-worse-earlier-upfloat = { explain-worse-repeated-upfloat }
explain-worse-repeated-downfloat-gap =
    { $edition ->
        [old] The players
       *[new] The MDPs
    } who float down as in round { $round } have the score differences { $own }, against { $other } for the accepted candidate.
explain-worse-earlier-downfloat-gap = { explain-worse-repeated-downfloat-gap }
explain-worse-repeated-upfloat-gap =
    The players who float up as in round { $round } have the score differences { $own }, against
    { $other } for the accepted candidate.
explain-worse-earlier-upfloat-gap = { explain-worse-repeated-upfloat-gap }
explain-both-want = { $first } and { $second } both want { $colour }
explain-clashes = Here { $clashes }.
explain-would-get = { $player } has had { $history }, and would get { $colour } against { $opponent }.

explain-psd-long = { $gaps } followed by { $zeros } zeros
explain-psd-left = leaving { $player } over
explain-psd-entry = { $gap } for { $what }
explain-psd-entries = It counts { $own }; the accepted candidate counts { $other }.
explain-key-psd =
    A pair's score difference is the gap between its two scores. That of a player left over is 1 more
    than the gap to the lowest score in the bracket. The PSD lists them all, largest first, and the
    first entry that differs decides ({ $article }).
explain-key-differences =
    A paired player's score difference is the gap to the opponent. That of a player left over is taken
    as 1 more than the gap to the lowest score in the bracket. Lists are compared from the largest entry.

explain-sends-down = It sends { $players } down to join { $residents } (score { $score }).
explain-with-floaters = with { $players } sent down instead
explain-with-best = after the accepted candidate
explain-following-fails = The next bracket is the last, and could not then be paired out; { $instead }, it can be.
explain-following-pairs =
    { $edition ->
        [old] The next bracket
       *[new] Within C1 to C5, the next bracket
    } would then leave at least { $own } players unpaired; { $instead }, it leaves { $other ->
        [0] none
        [one] only one
       *[other] only { $other } players
    }.
explain-following-scores =
    { $edition ->
        [old] The best PSD of the next bracket would then be { $own }; { $instead }, it is { $other }.
       *[new] Within C1 to C5, the next bracket's own downfloaters would then at best have the scores { $own }; { $instead }, they have { $other }.
    }

## The order of generation.

explain-later =
    { $voice ->
        [candidate] It is
       *[choice] The best candidate with this choice is
    } as good as the accepted candidate, but comes later under { $rule }.
explain-later-shown = The best candidate with this choice, { $rival }, is as good as the accepted candidate, but comes later under { $rule }.
explain-later-set =
    It has the MDPs { $own } in S1, where the accepted candidate has { $other }. Sets of MDPs are tried in rank
    order, so { $other } comes first.
explain-later-transposition =
    The two first differ in the opponent of { $player }: it has { $own }, where the accepted candidate has
    { $other }. S2 is tried in rank order, and { $other } stands before { $own }.
explain-later-needs-exchange = Starting from S1 = { $s1 } and S2 = { $s2 }, it needs the exchange of { $leaving } for { $entering }.
explain-later-no-exchange = No exchange is needed for the accepted candidate, and every transposition is tried before the first exchange.
explain-later-other-exchange = The exchange of { $leaving } for { $entering } gives the accepted candidate.
explain-exchange-fewer = Exchanges of fewer players come first.
explain-exchange-closer =
    Number these players 1, 2, 3… by rank, and take the numbers that leave S1 from those that enter
    it. The smaller difference comes first: { $other } before { $own }.
explain-exchange-lower-leaves =
    Number these players 1, 2, 3… by rank: in both exchanges the numbers that enter S1 exceed those
    that leave it by { $spread }. Then the one that takes the lower ranked player out of S1 comes first.
explain-exchange-higher-enters =
    They tie on the sum of the places and on who leaves S1, so the one that brings the higher ranked
    player into S1 comes first.

## Colours.

explain-colour-both = { $white } wants White and { $black } wants Black, so both have their wish ({ $article }).
explain-colour-only = { $other } has not played and has no preference, so { $player } gets the wanted colour, { $colour } ({ $article }).
explain-colour-stronger =
    Both want { $colour }. The preference of { $player } is { $strength ->
        [absolute] absolute
       *[strong] strong
    } and that of { $other } only { $weaker ->
        [strong] strong
       *[mild] mild
    }, so { $player } has { $colour } ({ $article }).
explain-colour-wider =
    Both have an absolute preference for { $colour }. The colour difference of { $player } is further
    from zero, { $own } against { $other }, so { $player } has { $colour } ({ $article }).
explain-colour-tie =
    { $strength ->
        [absolute] Both have an absolute preference for { $colour } and an equally wide colour difference,
        [strong] Both strongly prefer { $colour },
       *[mild] Both mildly prefer { $colour },
    } so { $both } and { $stronger } do not decide.
explain-colour-alternate = Their colours last differed in round { $round }, so now they swap: { $white } has White ({ $article }).
explain-colour-alternate-apart =
    Counting played games back from the latest, their colours last differed when { $white } had Black
    (round { $round }) and { $black } had White (round { $other_round }). Now they swap: { $white }
    has White ({ $article }).
explain-colour-higher =
    Nor does { $alternate }: their colours agree as far back as both have played. { $player } ranks
    higher, { $by ->
        [score] by score,
       *[number] by number,
    } and so has { $colour } ({ $article }).
explain-colour-initial =
    Neither has played. The higher ranked, { $player }, has { $parity ->
        [odd] an odd number and so has the initial colour,
       *[even] an even number and so has the opposite of the initial colour,
    } { $colour } ({ $article }).
explain-colour-initial-place =
    Neither has played. The higher ranked, { $player }, is number { $place } among those who have
    been in a pairing, this round's included. That is { $parity ->
        [odd] odd, which gives the initial colour,
       *[even] even, which gives the opposite of the initial colour,
    } { $colour } ({ $article }).

## Pairing cards.

explain-card-points = Points
explain-card-opponents = Opponents
explain-card-colours = Colours
explain-card-difference = CD
explain-card-preference = Preference
explain-card-floats = Floats
explain-card-unplayed = Unplayed
explain-card-topscorer = Top
explain-card-yes = yes
explain-card-no = no
explain-card-no-bye = no (r{ $round })
explain-card-float =
    { $direction ->
        [down] ↓{ $round }
       *[up] ↑{ $round }
    }
explain-preference =
    { $strength ->
        [absolute] absolute { $colour }
        [strong] strong { $colour }
       *[mild] mild { $colour }
    }
