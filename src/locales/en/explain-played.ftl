## What was played, where the rules pair the round otherwise.

explain-played-otherwise =
    { $count ->
        [one] Round { $round } was not played as the { $edition } rules pair it: one board differs.
       *[other] Round { $round } was not played as the { $edition } rules pair it: { $count } boards differ.
    }
explain-played-game = Player { $player } really played { $game }.
explain-played-bye = Player { $player } really had the bye.
explain-played-same = For player { $player } nothing differs.
explain-played-boards = The boards that differ
explain-played-not-this = What follows explains the pairing that the rules give, not the one that was played.
