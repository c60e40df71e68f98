## The lessons on ratings.

lesson-name-rating-change = The change of a rating
lesson-idea-rating-change = Two ratings predict a game: against an equal opponent you are expected to score half a point, and against a weaker one more. Your rating rises if you score more than expected, and falls if you score less. A number called K says how fast.
lesson-why-rating-change = A rating should follow a player's strength. It moves only as far as the results were a surprise.
lesson-step-rating-change-1 = Strike out every round that was not played at the board against an opponent with a FIDE rating.
lesson-step-rating-change-2 = For each game, take the difference of the two ratings. In the table, find the first entry that is at least as large; its row and column give the expected score of the higher rated player.
lesson-step-rating-change-3 = Where your player is the lower rated, take that score from 1.
lesson-step-rating-change-4 = Add up the expected scores, take the sum from the points of those games, and multiply by K.
lesson-step-rating-change-5 = For the new rating, round the change once, a half away from zero, and add it.
lesson-slip-rating-change = Reading the table for the wrong player. Against a higher rated opponent, the expected score is never above a half.
lesson-name-four-hundred = Wide differences
lesson-idea-four-hundred = However far apart two players are, the difference is taken as at most 400. So the stronger is expected to score 0.92 at the most, and gains a little from every win. There is one exception, at the very top.
lesson-why-four-hundred = Without the limit, a strong player in an open event could only lose by meeting a much weaker one. The exception keeps the best from gathering points that way.
lesson-step-four-hundred-1 = Mark every game with a difference of more than 400, upwards or downwards, and look it up as 400.
lesson-step-four-hundred-2 = But if your own player is rated 2650 or more in standard play, look up the true difference. The opponent's rating does not decide this.
lesson-step-four-hundred-3 = In rapid and blitz, which have less than 60 minutes for 60 moves, the limit holds for everyone. There, first strike out any game with a difference of 600 or more in which a player is above 2600.
lesson-slip-four-hundred = Limiting only the widest difference. That was the rule until February 2024; now every such game is limited.
lesson-name-k-factor = Finding K
lesson-idea-k-factor = K is 40 for newcomers and juniors, 20 for most players, and 10 for anyone who has ever reached 2400. In a month with very many games it is lowered.
lesson-why-k-factor = A new or young player's rating must be able to move fast. A master's strength is well known, and changes slowly.
lesson-step-k-factor-1 = If the player's highest rating is 2400 or more, K is 10, whatever the rating is now.
lesson-step-k-factor-2 = Otherwise, with fewer than 30 earlier games, K is 40.
lesson-step-k-factor-3 = Otherwise take the year of birth from the year of the event. If that is 18 or less and the player has never had 2300, K is 40; if not, it is 20.
lesson-step-k-factor-4 = Multiply K by the month's games. If that passes 700, divide 700 by the games and round down.
lesson-slip-k-factor = Forgetting the last step. With K at 40, it applies from the 18th game of a month.
lesson-name-initial-rating = A first rating
lesson-idea-initial-rating = A new player's rating is what the results suggest: the opponents' average, and more or less by the score. Two imagined draws against players rated 1800 are added first.
lesson-why-initial-rating = A few games prove little. The two draws pull a very good or a very bad start towards the middle.
lesson-step-initial-rating-1 = Count the games played against opponents with a FIDE rating. With fewer than five, or with no points in them, there is no rating yet.
lesson-step-initial-rating-2 = Add 3600 to the sum of their ratings, and divide by the games plus two.
lesson-step-initial-rating-3 = Add one point to the score, divide by the same number, and round to whole per cent.
lesson-step-initial-rating-4 = Look that up in the table, and add the difference to the average. Below 50%, look up what is lacking from 100, and subtract.
lesson-step-initial-rating-5 = Round. Above 2200, the rating is 2200; below 1400, there is none.
lesson-slip-initial-rating = Adding the two draws in one place only. They belong in the average and in the score.

## The lessons on norms.

lesson-name-norm = What makes a norm
lesson-idea-norm = A norm is one event played at the level of a title. It needs enough games, opponents from several federations and with enough titles, and a high enough performance. If any one of these fails, there is no norm.
lesson-why-norm = A title is international. It should be won against strong players from several countries, not among friends.
lesson-step-norm-1 = Count the games: nine are needed.
lesson-step-norm-2 = Count the federations besides the player's own: two are needed. Of nine games, at most 5 may be against the player's own, and at most 6 against any one.
lesson-step-norm-3 = Count the title holders, without any CM or WCM: of nine, 5 are needed. Then count those with the title that is sought or a higher one: 3 are needed.
lesson-step-norm-4 = Average the opponents' ratings, and round.
lesson-step-norm-5 = Round the score to whole per cent, look it up in the table, and add the difference to the average. That is the performance.
lesson-step-norm-6 = Hold the average and the performance against what the title asks. The score must be at least 35%.
lesson-slip-norm = Stopping at the performance. A fine result against the wrong mix of opponents is no norm.
lesson-name-rating-floor = Low opponents, forfeits and the last round
lesson-idea-rating-floor = In an open event, a strong player meets a much weaker one in round 1, and may get a point without playing. The rules soften both: one opponent's rating is raised to a floor, and eight games can do for nine.
lesson-why-rating-floor = A player cannot choose the opponents, nor make them come.
lesson-step-rating-floor-1 = Strike out each round that was not played. If that leaves eight games of nine rounds, and the other was a forfeit win or the pairing-allocated bye, go on with eight.
lesson-step-rating-floor-2 = Write 1400 for an unrated opponent. Then raise the lowest opponent, and only that one, to the title's floor.
lesson-step-rating-floor-3 = Test everything on the games that are left. Round a least number up and a greatest down: of eight games, at most 4 may be against the player's own federation.
lesson-step-rating-floor-4 = Before the last round, count its opponent too. Then work out the performance after a loss, a draw and a win.
lesson-slip-rating-floor = Forgetting the floor, or raising two opponents to it.
lesson-name-ignored-games = Ignoring games
lesson-idea-ignored-games = With more than nine games, a norm that the whole event does not give may lie in a part of it. A win against a weak opponent can lower the performance, and so can a bad finish. Both may be ignored.
lesson-why-ignored-games = Nobody should lose a norm by winning a game, or by playing on after making it.
lesson-step-ignored-games-1 = First test all the games. If they give the norm, you are done.
lesson-step-ignored-games-2 = If not, try without the win against the lowest opponent; and, in a Swiss, without the last round. Nine games must remain.
lesson-step-ignored-games-3 = With games to spare, go on: more wins, more of the last rounds, or both.
lesson-step-ignored-games-4 = For each try, test everything afresh, and raise whoever is now the lowest opponent. Any set that passes is a norm.
lesson-slip-ignored-games = Not raising the new lowest opponent after the old one is ignored.

## The later lessons on round robins.

lesson-name-one-pair = When two players meet
lesson-idea-one-pair = To learn when two numbers meet, and with which colours, you need not write out the table. The sum of the two numbers tells both.
lesson-why-one-pair = Players ask this as soon as the lots are drawn. It is also a quick check on a table that you wrote.
lesson-step-one-pair-1 = Add the two numbers and subtract 1. If that is more than the rounds of one cycle, subtract those. This is the round.
lesson-step-one-pair-2 = If the sum of the two numbers is odd, the lower has White; if it is even, the higher.
lesson-step-one-pair-3 = The last number of an even field is different. Double the other number in place of adding the two. The first half of the numbers have White against it.
lesson-step-one-pair-4 = In two cycles, the second game is one cycle after that round. The first game moves only if it falls in the last two rounds of the first cycle, which change places.
lesson-slip-one-pair = Subtracting the number of players. Subtract the rounds of one cycle: with ten players, 9.
lesson-name-varma = Keeping compatriots apart
lesson-idea-varma = Some numbers of a Berger table never meet in the last three rounds. Varma's tables list them in four groups, and the players of one federation draw their lots from one group.
lesson-why-varma = Late in an event, one player could be suspected of helping a compatriot to a prize or a norm.
lesson-step-varma-1 = The largest federation draws first. Its first player takes a number from a group that is large enough, and its other players draw from the rest of that group.
lesson-step-varma-2 = To check, find a number's opponent in each of the last three rounds: add 1 to the round, and subtract the number. If that is below 1, add the number of rounds.
lesson-step-varma-3 = If you get the number itself, it meets the last number.
lesson-slip-varma = Thinking that compatriots do not meet at all. They do, but earlier.
lesson-name-withdrawal = When a player leaves
lesson-idea-withdrawal = When a player leaves a round robin, some opponents have had to play that game and others get it free. If the player left early, all those results are struck out of the standings. If not, all stay.
lesson-why-withdrawal = Everyone should be ranked on the same opponents, as far as that can be done without wiping out most of what was played.
lesson-step-withdrawal-1 = Count the games that the player completed, and those that the player should have had. A free round is neither.
lesson-step-withdrawal-2 = With half or more, add up each row as it stands. A win by forfeit is a point.
lesson-step-withdrawal-3 = With less than half, cover that player's column, and add up the rest of each row.
lesson-slip-withdrawal = Striking out the played games and keeping the wins by forfeit. Both go.

## The lessons on prizes.

lesson-name-sharing-prizes = Sharing prizes
lesson-idea-sharing-prizes = Players on equal points hold several places together. An event may pay by place alone, share those prizes equally, or go half way between the two. That is the Hort system.
lesson-why-sharing-prizes = A tie-break is partly luck, so it seems harsh to let it decide all the money.
lesson-step-sharing-prizes-1 = Write each place's own prize beside it, and 0 where it has none. A player who is alone on a score gets just that.
lesson-step-sharing-prizes-2 = For each group on equal points, add up its prizes and divide by all its players. That is the share.
lesson-step-sharing-prizes-3 = With equal shares, each gets the share. By Hort, add the own prize and the share, and halve the sum.
lesson-step-sharing-prizes-4 = Check that the amounts add up to the prizes.
lesson-slip-sharing-prizes = Dividing by the number of prizes. Tied players below the last prize share too.
lesson-name-least-prize = A limit and a minimum
lesson-idea-least-prize = When a large group ties for the last prize, sharing gives each very little. So an event may announce that only the first places take part, or that no amount is below a minimum.
lesson-why-least-prize = A prize should be worth collecting.
lesson-step-least-prize-1 = With a limit, strike out every place after it, and share among the rest.
lesson-step-least-prize-2 = With a minimum, work out what the last player of the group would get. By Hort, with no prize of their own, that is half the share.
lesson-step-least-prize-3 = If it is below the minimum, drop that one player and share again. Go on until it is enough, or until all who are left have a prize of their own.
lesson-slip-least-prize = Dropping at once everyone who is below the minimum. Each drop raises the share, and the next player may then get enough.

## The lesson on time controls.

lesson-name-rate-of-play = Blitz, rapid or standard
lesson-idea-rate-of-play = Every time control is judged by one number: the minutes that a player has for a game of 60 moves. It tells the kind of game and, with the players' ratings, whether the game can be rated.
lesson-why-rate-of-play = Each kind of game has its own laws and its own rating list, and controls with and without an increment must be compared somehow.
lesson-step-rate-of-play-1 = Add the minutes of every period that begins within 60 moves.
lesson-step-rate-of-play-2 = Add one minute for each second of increment.
lesson-step-rate-of-play-3 = Up to 10 minutes is blitz, 60 or more is standard, and what lies between is rapid.
lesson-step-rate-of-play-4 = Rapid is rated, and so is blitz of more than 3 minutes.
lesson-step-rate-of-play-5 = For a standard game, take the higher rating. From 2400 it needs 120 minutes, from 1800 it needs 90, and below that 60. A first period must have at least 30 moves.
lesson-slip-rate-of-play = The boundaries. Exactly 10 minutes is still blitz, and exactly 60 is already standard.
