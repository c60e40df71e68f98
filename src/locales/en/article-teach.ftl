## The procedure, where each step is first taken.

article-teach-initial-ranking = First everyone gets a number: by rating, then by title, then by name ({ $article }).
article-teach-ranking = In every round the players are ranked by score, and on equal scores by number ({ $rank }). Those with one score form a bracket, and the brackets are paired from the top down ({ $brackets }).
article-teach-acceleration = The event is accelerated: so that the strongest meet sooner, they are paired as if they had some extra, virtual points. The scores below include them.
article-teach-subgroups = We split the players into two subgroups. S1 takes the higher ranked, one for each pair to be made, and S2 the rest ({ $article }).
article-teach-candidate = The first of S1 is tried against the first of S2, the second against the second, and so on. Such a proposal is called a candidate ({ $article }).
article-teach-perfect = No criterion speaks against this candidate, so it is perfect, and we look no further ({ $article }).
article-teach-bye = { $players } is left over, and no bracket follows, so { $players } sits out with the bye, which scores { $points } ({ $article }).
article-teach-floats =
    { $players } { $count ->
        [one] is left over, and floats
       *[other] are left over, and float
    } down to the next bracket. To meet a lower score is a downfloat, and for the opponent an upfloat. Both go on the cards, and so does a bye, as a downfloat ({ $article }).
article-teach-transposition = When a try fails, { $player } goes on down S2 to the first opponent who will do. This is a transposition ({ $article }), and it gives { $pair }.
article-teach-heterogeneous = With more than one score in it, the bracket is heterogeneous ({ $article }). Its moved-down players (MDPs) are paired first: they make up the subgroup S1, and seek opponents in S2, among the residents: those who have the bracket's own score.
article-teach-remainder = The residents who are still free form the remainder, which is paired like a homogeneous bracket ({ $article }).
article-teach-exchange = When no transposition helps, S1 and S2 exchange players: as few as possible, and first those nearest the border between them ({ $article }).
article-teach-limbo =
    So { $players } { $players_count ->
        [one] gets
       *[other] get
    } no opponent here. S1 has room only for the moved-down players who can be paired (M1 = { $paired } of M0 = { $moved }), and any other waits outside, in the Limbo ({ $article }).
article-teach-second-downfloat = From there the only way is down: a second downfloat in the same round.
article-teach-board-order = The boards go by the higher score in each pair, then by the sum of both scores, and then by the higher ranked player's number ({ $article }).

## Colours.

article-teach-initial-colour = Colours start from a draw of lots, which here gave { $colour }. The higher ranked player of a pair has { $colour } on an odd number, and { $other } on an even one ({ $article }).
article-teach-preferences = Now that games have been played, colours matter. It saves work to note who wants which before pairing anyone.
article-teach-clash = When both players want one colour, the stronger preference gets it ({ $stronger }). Between equal ones, they swap the colours of the last time that these differed ({ $alternate }). Failing that, the higher ranked player has the wish ({ $higher }).

## Each follows the sentence that first cites its criterion.

article-teach-rematch = A rematch is barred absolutely: nothing can make up for it.
article-teach-second-bye =
    { $edition ->
        [2017] The ban is absolute: no bye for anyone who has had it, or has won by forfeit.
       *[2026] The ban is absolute: no bye for anyone who has had it, or the points of a win without playing.
    }
article-teach-same-absolute-preference = Two players who must both have one colour may not meet. Only in the final round is there an exception, for a game with a topscorer: one who has more than half of the possible points.
article-teach-prohibited-pair = Such a ban is as absolute as that on a rematch.
article-teach-completion = However good a bracket looks, those whom it leaves must be able to complete the round.
article-teach-bye-score = The bye has to go to as low a score as it can, even at the cost of pairs higher up.
article-teach-most-pairs = A bracket makes as many pairs as it can, before any thought of colours.
article-teach-pairing-score-difference = The PSD measures the differences of score, which are to be kept small.
article-teach-downfloater-scores = Those who float down should have the lowest scores possible, so the moved-down players are served first.
article-teach-look-ahead = In choosing who floats, we look one bracket ahead: it should be able to make the most pairs, and leave the lowest scores over.
article-teach-bye-unplayed-games = Among equal scores, the bye goes to a player who has missed the fewest games.
article-teach-topscorer-colour-difference = In the final round, a topscorer (one with more than half of the possible points) may meet anyone whatever the colours, but such excesses are kept few.
article-teach-topscorer-colour-run = That is allowed only in the final round, in the game of a topscorer (one with more than half of the possible points), and as seldom as possible.
article-teach-denied-preference = As many players as possible should get the colour that they want.
article-teach-denied-strong-preference = If somebody must miss a colour, it had better be one whose preference is only mild.
article-teach-repeated-downfloat = Where the colours allow, nobody should float down in two rounds running.
article-teach-repeated-upfloat = Where it can be avoided, nobody should float up in two rounds running.
article-teach-earlier-downfloat = A downfloat of two rounds ago still counts, though for less than one of the last round.
article-teach-earlier-upfloat = An upfloat of two rounds ago still counts, though for less than one of the last round.
article-teach-repeated-downfloat-gap = If last round's downfloat must be repeated, the gap in score should be small.
article-teach-repeated-upfloat-gap = If last round's upfloat must be repeated, the gap in score should be small.
article-teach-earlier-downfloat-gap = If the downfloat of two rounds ago must be repeated, the gap in score should be small.
article-teach-earlier-upfloat-gap = If the upfloat of two rounds ago must be repeated, the gap in score should be small.

## The few boxes.

article-box-preference-title = Who wants which colour
article-box-preference = A player's colour difference is Whites minus Blacks, in games that were really played ({ $article }). With one colour a game ahead, the player wants the other: a strong preference. With the colours level, the player wants the one not had last: a mild preference. With one colour two games ahead, or had twice running, the preference for the other is absolute.
article-box-criteria-title = Which candidate is best
article-box-criteria = The absolute criteria may never be broken. The others come in a fixed order: first who is left over, then colours, and last repeated floats. The first on which two candidates differ decides alone, whatever the later ones say. Of equally good candidates we take the one that we reached first.
article-box-psd-title = The pairing score difference (PSD)
article-box-psd = Write down the gap in score of each pair. For a player left over, write the gap to the bracket's lowest score, plus 1. Put the numbers in order, largest first ({ $article }). Of two such lists, the better has the smaller number where they first differ.
article-box-psd-example = Take the try that has just failed. { $reckoning }
article-box-collapse-title = When the round cannot be completed
article-box-collapse = A bracket may leave players who cannot all be paired below. It is then paired again as the penultimate pairing bracket (PPB), with downfloaters who let the round be completed. All the lower players merge into one collapsed last bracket, the CLB ({ $article }).
