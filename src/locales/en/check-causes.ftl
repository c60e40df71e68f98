## What may account for a round that differs. A cause is a possibility, never a fact.

check-round-caused =
    { $count ->
        [one] Round { $round } differs, and one cause would explain it
       *[other] Round { $round } differs, and { $count } causes together would explain it
    }
check-round-mostly-caused =
    { $count ->
        [one] Round { $round } differs, and one cause would explain most of it
       *[other] Round { $round } differs, and { $count } causes together would explain most of it
    }
# Several conditions follow as a list.
check-right-if =
    { $conditions_count ->
        [one] This round is right if { $conditions }.
       *[other] This round is right if all of this is so:
    }
check-also-right-if = It is also right if instead { $conditions }.
check-mostly-right-if =
    { $conditions_count ->
        [one] Most of this round is right if { $conditions }.
       *[other] Most of this round is right if all of this is so:
    }
check-still-differs = What would still differ: { $boards }.
check-then-by-hand = The arbiter would then have arranged the rest: { $boards }.
check-as-it-stands =
    { $count ->
        [one] As the file stands: one departure from the rules
       *[other] As the file stands: { $count } departures from the rules
    }
check-see-all = To see them all, add { $option }.
    .site = To see them all, choose the round above and press "Check this round".
check-older = This event began before 1 July 2017, when the 2017 rules came into force. The older rules are not known to this program, so a round that differs here may have been right in its day.

## Each completes "This round is right if".

check-if-edition = it was paired under the { $rules } rules
check-if-initial-colour = the initial colour was { $colour }
check-if-baku = the event was accelerated by the Baku method
check-if-virtual-points = the event was accelerated, with players 1 to { $last_player } on virtual points ({ $grants })
check-points-in-round = { $points } in round { $round }
check-if-adjourned = the round { $round } game { $game } counted as a draw at the time, as an adjourned game or a result corrected later would
check-if-corrected = the round { $round } game { $game } stood as { $result } at the time, and was corrected later
check-if-swapped = { $players } have since swapped numbers
check-if-moved = the numbers have since been reissued, and { $player } then came just after { $other }
check-if-was-first = the numbers have since been reissued, and { $player } then came first
check-if-late-entry =
    { $players_count ->
        [one] { $players } was let in after the pairing was made
       *[other] { $players } were let in after the pairing was made
    }
check-if-late-absence =
    { $players_count ->
        [one] { $players } was in the pairing, and was taken out afterwards
       *[other] { $players } were in the pairing, and were taken out afterwards
    }
check-if-set-by-hand = the game between { $players } was set by hand, and the others were paired without them
check-if-fixed-first = the game between { $players } was fixed by hand first, and the others were paired around it
check-if-changed-by-hand =
    { $boards_count ->
        [one] the colours were turned round after the pairing, to give { $boards }
       *[other] it was first paired by the rules and then changed by hand, to give { $boards }
    }

## A number or a board, with names.

check-players = Players
check-named = { $player } ({ $name })
check-named-board = { $board } ({ $white } – { $black })
