## Boards that were fixed by hand.

pair-fixed =
    { $count ->
        [one] The pair { $boards } was fixed by hand, and its board is kept.
       *[other] The pairs { $boards } were fixed by hand, and their boards are kept.
    } Only the other players are paired by the rules.
pair-fixed-player = The board of player { $player } in round { $round } was fixed by hand, so the rules do not pair that player.
pair-fixed-misfit = Player { $player } has a fixed board, but is unknown, has another one, or is to be paired as well.
