## The order of tie-breaks, and a player's own results.

lesson-name-own-results = A player's own results
lesson-idea-own-results = Standings go by score, and many players end on the same one. So an event announces a list of tie-breaks before it starts. The first splits each group of equal scores, the second splits those who are still level, and so on. The simplest look only at a player's own line of the crosstable.
lesson-why-own-results = These counts reward winning, playing with Black and turning up, and nobody else's later games can change them.
lesson-step-own-results-1 = Group the players by score. A tie-break never moves anybody out of that group.
lesson-step-own-results-2 = Go along the player's line, and write down what each round gives: 1 or 0 for a count, or the score so far for progressive scores.
lesson-step-own-results-3 = Add these up. The higher total goes first.
lesson-step-own-results-4 = Only for those who are still level, go on to the next tie-break.
lesson-slip-own-results = Mixing up the two counts of wins. WIN counts a forfeit win and a full-point bye; WON counts only games won over the board.

## Buchholz.

lesson-name-buchholz = Buchholz and its cuts
lesson-idea-buchholz = In a Swiss, two players on the same score have met different opponents. Buchholz adds up the final scores of those opponents. One weak opponent can be mere bad luck, so many events cut the lowest score. In this lesson every game was played.
lesson-why-buchholz = The same score is worth more against opponents who did well.
lesson-step-buchholz-1 = Read the player's opponents off the crosstable, one for each round.
lesson-step-buchholz-2 = Beside each, write that opponent's final score. The result of the game plays no part. For Fore Buchholz, first turn the last round's games into draws.
lesson-step-buchholz-3 = For a cut, strike out the lowest. For a median, strike out the highest too.
lesson-step-buchholz-4 = Add up what is left.
lesson-slip-buchholz = Taking the score that an opponent had when they met. It is always the score at the end of the event.

## Round robins.

lesson-name-round-robin-ties = Ties in a round robin
lesson-idea-round-robin-ties = In a round robin everyone has the same opponents, so Buchholz tells nothing. What differs is whom the points came from. Sonneborn-Berger weighs each point by the opponent's score, and Koya counts only the points scored against those who made at least half.
lesson-why-round-robin-ties = Both prefer points that were taken from strong players.
lesson-step-round-robin-ties-1 = For each game, write down the opponent's final score and the points that the player scored.
lesson-step-round-robin-ties-2 = For Sonneborn-Berger, multiply the two: a win gives all of the opponent's score, a draw half, and a loss nothing.
lesson-step-round-robin-ties-3 = For Koya, find the line: half of what winning every game would give. Keep the points scored against those on or above it.
lesson-step-round-robin-ties-4 = Add up.
lesson-slip-round-robin-ties = Leaving out an opponent who is exactly on Koya's line. Half is enough.

## Direct encounter.

lesson-name-direct-encounter = Direct encounter
lesson-idea-direct-encounter = Direct encounter makes a small tournament of the games among the tied players. It gives an order, not a number. In a Swiss some of those games were never played, and then a player goes first only if the missing games could not have changed that.
lesson-why-direct-encounter = Nothing compares players more plainly than their games against each other, but nobody should lose a place through a game that they were never given.
lesson-step-direct-encounter-1 = Take those who are still tied at this point of the list, and add up each one's points against the others. In a Swiss, leave out forfeits.
lesson-step-direct-encounter-2 = If all have met, put them in the order of these sums.
lesson-step-direct-encounter-3 = If not, give each a best case: the sum, and a win for each missing game. Place the leader only if the leader's sum is above everybody else's best case. Then try the next.
lesson-step-direct-encounter-4 = Begin again with each smaller group that is left. When nobody is separated, go on to the next tie-break.
lesson-slip-direct-encounter = Ranking by the sums although a game is missing.

## An opponent's unplayed rounds.

lesson-name-adjusted-score = An opponent who did not play
lesson-idea-adjusted-score = An opponent who withdraws stops scoring, and would pull down the Buchholz of everyone who met them. So in a Swiss, each player has an adjusted score for use in other players' tie-breaks. It differs from the real score only if the player's last rounds were missed.
lesson-why-adjusted-score = A player should not lose a prize because an earlier opponent went home.
lesson-step-adjusted-score-1 = In each opponent's line, find the last round in which that opponent was there to play: a game, a forfeit win, or a bye that was given.
lesson-step-adjusted-score-2 = Count each absence or requested bye after that round as a draw.
lesson-step-adjusted-score-3 = Leave every other round as it was scored, a forfeit loss too.
lesson-step-adjusted-score-4 = Use the new total wherever Buchholz or Sonneborn-Berger needs that opponent's score.
lesson-slip-adjusted-score = Counting every absence as a draw. If the opponent came back, the absence stays as it was scored.

## A player's own unplayed rounds.

lesson-name-dummy = A round that the player did not play
lesson-idea-dummy =
    A bye, a forfeit or an absence gives Buchholz no opponent to count. A dummy stands in, who has the player's own score. { $edition ->
        [2024] In these rules that score has no limit.
       *[2026] That score has a cap.
    } And if the player chose not to play, a cut takes that round first.
lesson-why-dummy = Everyone gets a term for every round, and the cut keeps a player from gaining by staying away.
lesson-step-dummy-1 = For each game, take the opponent's adjusted score.
lesson-step-dummy-2 =
    For each other round, take the player's own real final score. { $edition ->
        [2024] It is the same for a bye, a forfeit and an absence.
       *[2026] For a forfeit, take no more than the scheduled opponent's adjusted score; otherwise no more than a draw in every round would give.
    }
lesson-step-dummy-3 = Mark the rounds that the player chose not to play: requested byes, absences and forfeit losses.
lesson-step-dummy-4 = For a cut in Buchholz, strike out the lowest marked term. Only if there is none, strike out the lowest of all.
lesson-slip-dummy = Cutting the lowest term although the player has an absence. The absence goes first, even if its term is higher.

## Ratings.

lesson-name-rating-ties = Tie-breaks on ratings
lesson-idea-rating-ties = Opponents can be measured by their ratings as well as by their scores. The plainest way is their average. A performance rating adds to that average an amount for how well the player did. These tie-breaks need a rating for every player of the event.
lesson-why-rating-ties = Ratings are fixed before the event, so a result on another board cannot change them.
lesson-step-rating-ties-1 = List the ratings of the opponents met over the board. In a Swiss, byes and forfeits give nothing, not even a dummy.
lesson-step-rating-ties-2 = For a cut, strike out the lowest rating.
lesson-step-rating-ties-3 = Divide the sum by the number of ratings, and round to a whole number. A half goes up.
lesson-step-rating-ties-4 = For a performance, find the share of the points in those same games, and add the difference that the table gives for it.
lesson-slip-rating-ties = Taking the share from the whole score. A point from a bye or a forfeit belongs neither to the score nor to the number of games.
