## One player's opponents and results.

scorecard-opponent = Opponent
scorecard-rating = Opponent's rating
scorecard-title = Title
scorecard-federation = Federation
scorecard-the-player = The player
scorecard-unrated = unrated
scorecard-national = unrated (national { $rating })
scorecard-scoreless = unrated, no points against rated players
scorecard-unrated-game = { $points }, marked as not rated
scorecard-result =
    { $kind ->
        [won] won by forfeit
        [lost] lost by forfeit
        [allocated] pairing-allocated bye
        [full] full-point bye
        [half] half-point bye
        [absent] not paired
       *[pending] to be played
    }
scorecard-expected-table = The largest difference of ratings for each expected score (PD) of the higher rated player: add a column's heading to a row's. Above 735, PD is 1. The other player expects 1 less PD.

## Faults. Each has its remedy in the message ending in -fix.

scorecard-word = “{ $text }” cannot stand here.
scorecard-no-opponent = A game needs its opponent.
scorecard-no-opponent-fix = Give the opponent's rating and the result, under the keys rating and result.
scorecard-whose = This exercise has a whole event, and does not say whose rating or norm is meant.
scorecard-whose-fix = Add the key player, with the number of one of its players.
