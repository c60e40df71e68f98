## The command line of bbpPairings and JaVaFo.

engine-other-system = Only the Dutch system is paired here. Call with { $option }, however large the field.
engine-file-twice = { $file } is already another file of this command, so it was not overwritten. Choose another name for the output.
engine-no-colour = No initial colour is given (XXC or 152), and round 1 cannot be paired without it.
engine-no-colour-fix = Add a line "XXC white1" or "XXC black1".
engine-baku-past = The file gives no virtual points before round { $round }, so the floats of earlier rounds are judged without any.
engine-baku-past-fix = If those rounds were accelerated, give their virtual points in XXA or 250 lines.

## The random tournament generator.

engine-progress = Playing the rounds
engine-two-sources = Give at most one seed, and either a model or a configuration file.
engine-stuck = With seed { $seed }, round { $round } cannot be paired. The file holds the rounds before it. Try another seed, more players or fewer rounds.
engine-key = The generator has no setting "{ $key }".
engine-value = This setting cannot have that value.
engine-value-fix = Give points from 0 to 99.9, with at most one decimal.
engine-value-number = Give a whole number from { $least } to { $most }.
engine-ratings = LowestRating is above HighestRating.
engine-ratings-fix = Exchange the two.
engine-scoring = The points for a win, a draw and a loss do not fall in that order.
engine-scoring-fix = Set PointsForWin above PointsForLoss, and PointsForDraw between them.
