## The pairing of a round.

pair-pair = Pair
pair-bye = bye
pair-name = Name
pair-named-bye = { $name } ({ $player }) has the bye.
pair-absent = Not playing in this round: { $players }.

## A round that cannot be paired.

pair-dead-end-title = { $round }: no legal pairing exists
pair-dead-end-players =
    { $players_count ->
        [one] Player { $players } cannot be paired.
        [2] Players { $players } cannot both be paired.
       *[other] Players { $players } cannot all be paired.
    }
pair-dead-end-alone = { $players } may not meet anyone.
pair-dead-end-alone-but = For { $players }, every opponent apart from { $others } is ruled out.
pair-dead-end-group =
    { $players } are odd in number, so at least one is left over when they play each other.
    That player may not meet anyone outside this group.
pair-dead-end-group-but =
    { $players } are odd in number, so at least one is left over when they play each other.
    For that player, every opponent outside this group apart from { $others } is ruled out.
pair-dead-end-even = The round has an even number of players, so there is no bye.
pair-dead-end-no-bye =
    { $players_count ->
        [one] This player may not have the bye ({ $article }).
       *[other] None of these players may have the bye ({ $article }).
    }
pair-dead-end-count =
    So at least { $needed } players need { $what ->
        [bye] the bye
        [opponent] an opponent named above
       *[either] the bye or an opponent named above
    }, but there is room for only { $places }.
pair-dead-end-met = Has met ({ $article })
pair-dead-end-prohibited = Is kept apart from
pair-dead-end-colour = Needs the same colour as ({ $article })
pair-dead-end-bye-barred = No bye ({ $article })
pair-dead-end-since = because of round { $round }
pair-dead-end-shortened = The table shows only the first { $shown } of these players.
pair-dead-end-advice =
    Check that the results, byes and absences are recorded correctly. If they are, the rules
    leave it to the arbiter to decide what to do ({ $article }).
