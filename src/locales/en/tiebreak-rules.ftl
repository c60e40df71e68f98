## Each rule in our own words.

tiebreak-summary-tiebreak-order = Players are ranked by score. Each group that is still tied is then split by the next tie-break on the announced list, and no tie-break reopens what an earlier one has settled. A tie that outlasts the list goes to lots, unless the event lets it stand.
tiebreak-summary-direct-encounter = Add up the points that the tied players scored against each other. Whenever that splits the group, begin again with each smaller group that is left, counting only the games inside it. It ends for a group when it separates nobody.
tiebreak-summary-encounter-forfeits = In a Swiss event, a forfeit between tied players is left out of direct encounter, as if the two had not been paired. An event may announce otherwise, which a list writes as DE/P. In a round robin, forfeits count.
tiebreak-summary-repeated-games = If two tied players have met more than once, their games count as one: each gets the mean of their points.
tiebreak-summary-all-met = If every tied player has met every other, their points against each other put them in order. Any who are still level begin again among themselves.
tiebreak-summary-not-all-met = In a Swiss event where some of the tied players have not met, the leader goes first only if nobody could have drawn level, even by winning every missing game. Test the next player in the same way and in the same table, until one fails. If anybody was placed, those who are left begin again among themselves.
tiebreak-summary-wins = Count the rounds that gave as many points as a win. A forfeit win and a bye of a full point count too.
tiebreak-summary-games-won = Count the games that were won over the board. In a Swiss event, no forfeit or bye counts.
tiebreak-summary-black-games = Count the games that were played over the board with Black, whatever their results.
tiebreak-summary-black-wins = Count the games that were won over the board with Black.
tiebreak-summary-progressive-scores = Write down the player's score after each round, played or not, and add these up. Points that come early count more often.
tiebreak-summary-rounds-elected = Count the rounds in which the player was there to play: all but half-point byes, zero-point byes, absences and forfeit losses.
tiebreak-summary-standard-points = Each round gives 1 for more points than the scheduled opponent got, a half for as many, and 0 for fewer. A round with no opponent is compared with a draw. Programs differ where neither side won and it was no draw, as in a double forfeit.
tiebreak-summary-pairing-number = The player with the lower final pairing number goes first. TPN/R reverses the order.
tiebreak-summary-buchholz = Add up the final scores of the player's opponents, one for each round. Use each opponent's adjusted score, and a dummy's score for a round that the player did not play. It has no use in a round robin, where equal scores have equal Buchholz.
tiebreak-summary-average-buchholz = Take the uncut Buchholz of each opponent met over the board, and find the mean. It is not rounded. AOB/F takes their Fore Buchholz instead.
tiebreak-summary-fore-buchholz = Work out Buchholz as if every pairing of the last round had been played and drawn. Byes stay as they are. So it is known as soon as the last round is paired.
tiebreak-summary-sonneborn-berger = For each round, multiply the opponent's final score by the points scored in that round, and add up the products. In a Swiss event, use adjusted scores and dummies as for Buchholz.
tiebreak-summary-koya = Add up the points scored against those who finished with at least half of the highest possible score. A free round adds nothing to that possible score. It is meant for round robins.
tiebreak-summary-average-rating = Find the mean rating of the opponents met over the board, and round it to a whole number, a half going up. If any player is unrated, every tie-break on ratings drops out of the list, unless the event announced a rating for such players.
tiebreak-summary-performance = To the rounded average rating of the opponents, add the difference that FIDE's table gives for the player's share of the points. Only games played over the board count, for the average and for the share.
tiebreak-summary-perfect-performance = It is the lowest rating at which the player would be expected to score at least what they did score, in the games played over the board. No rating difference is limited to 400. For no points, it is 800 below the lowest rated opponent.
tiebreak-summary-average-performance = Find the mean performance rating of the opponents met over the board, and round it to a whole number, a half going up.
tiebreak-summary-average-perfect-performance = Find the mean perfect performance of the opponents met over the board, and round it to a whole number, a half going up.
tiebreak-summary-own-rating = The player with the higher rating goes first. RTNG/R reverses the order.
tiebreak-summary-cut-one = Leave out the least significant term. In Buchholz that is the lowest score, in an average rating the lowest rating, and in progressive scores the score after round 1. In Sonneborn-Berger it is the product of the opponent with the lowest score, which need not be the smallest product. Voluntarily unplayed rounds have a rule of their own.
tiebreak-summary-cut-two = Leave out the least significant term, and then the least significant of those that are left.
tiebreak-summary-median-one = Leave out the least significant term, and then the highest.
tiebreak-summary-median-two = Leave out the two least significant terms, and then the two highest.
tiebreak-summary-koya-limit = An event may move Koya's line up or down in steps of half a point. The number after the letter L counts the steps.
tiebreak-summary-round-robin-forfeits = A round robin has no adjusted scores and no dummies: a forfeit counts as a game in direct encounter, Sonneborn-Berger and Koya. Programs differ on whether it is a game for the ratings, games won and games with Black.
tiebreak-summary-unplayed-kinds = A Swiss event has five: a pairing-allocated or full-point bye; a forfeit win; a requested bye after which the player is there to play again; a forfeit loss; and any other requested bye. A requested bye is one of half a point or none, and so is each round after a withdrawal. The last three kinds are voluntary.
tiebreak-summary-adjusted-score = As somebody's opponent, a player has an adjusted score. A requested bye or an absence counts as a draw in it if the player is never there to play afterwards. Every other round counts as it was scored, forfeits included.
tiebreak-summary-dummy =
    A player's own unplayed round counts as a game against a dummy, who has that player's real final score. { $edition ->
        [2024] Nothing caps that score.
       *[2026] For a forfeit it is capped at the scheduled opponent's adjusted score, and for any other round at a draw in every round.
    }
tiebreak-summary-voluntary-cut = If the player has a requested bye, an absence or a forfeit loss, a Buchholz cut takes the lowest term of such a round, even if another is lower. In Sonneborn-Berger, compare the smallest product of such a round with the product of the lowest opposing score, and cut the larger.

## What the terms of each tie-break are.

tiebreak-terms-wins = Each round that gave the points of a win counts 1, whether or not it was played ({ $article }).
tiebreak-terms-games-won = Each game that was won counts 1 ({ $article }).
tiebreak-terms-black-games = Each game with Black counts 1 ({ $article }).
tiebreak-terms-black-wins = Each game that was won with Black counts 1 ({ $article }).
tiebreak-terms-progressive-scores = Each round gives the player's score after it ({ $article }).
tiebreak-terms-rounds-elected = Each round counts 1, unless the player chose not to play it ({ $article }).
tiebreak-terms-standard-points = Each round gives 1, a half or 0, for more points than the opponent, as many, or fewer ({ $article }).
tiebreak-terms-buchholz = Each round gives the opponent's score ({ $article }).
tiebreak-terms-average-buchholz = Each game gives the opponent's uncut Buchholz ({ $article }).
tiebreak-terms-fore-buchholz = Every pairing of the event's last round is taken as a draw. Each round then gives the opponent's score ({ $article }).
tiebreak-terms-sonneborn-berger = Each round gives the opponent's score, multiplied by the points scored in it ({ $article }).
tiebreak-terms-koya = Only the points scored against opponents who reach the line count ({ $article }).
tiebreak-terms-average-rating = Each game gives the opponent's rating ({ $article }).
tiebreak-terms-performance = Each game gives the opponent's rating ({ $article }).
tiebreak-terms-perfect-performance = Each game gives the opponent's rating ({ $article }).
tiebreak-terms-average-performance = Each game gives the opponent's performance rating ({ $article }).
tiebreak-terms-average-perfect-performance = Each game gives the opponent's perfect performance ({ $article }).

## The usual mistakes.

tiebreak-mistake-real_scores = Taking each opponent's real score, and not the adjusted one
tiebreak-mistake-unplayed_as_draws = Counting every unplayed round of an opponent as a draw, as older rules did
tiebreak-mistake-requested_byes_as_draws = Counting an opponent's requested bye or absence as a draw, although that opponent came back
tiebreak-mistake-closing_forfeits_as_draws = Counting an opponent's forfeit losses at the end of the event as draws
tiebreak-mistake-dummy_of_zero = Giving nothing for the player's own unplayed rounds
tiebreak-mistake-other_editions_dummy =
    { $edition ->
        [2024] Capping the dummy's score, as only the rules of 2026 do
       *[2026] Leaving the dummy's score uncapped, as the rules of 2024 did
    }
tiebreak-mistake-forfeit_capped_as_bye = Capping a forfeit's dummy at a draw in every round, and not at the scheduled opponent's adjusted score
tiebreak-mistake-forfeit_capped_twice = Applying both caps to a forfeit's dummy
tiebreak-mistake-dummy_from_adjusted = Giving the dummy the player's adjusted score, and not the real one
tiebreak-mistake-forfeits_as_games = Taking a forfeit as a game against the scheduled opponent
tiebreak-mistake-virtual_opponent = Using the virtual opponent of the rules before 2023
tiebreak-mistake-cut_ignores_voluntary = Cutting as if no round were voluntarily unplayed
tiebreak-mistake-any_unplayed_is_voluntary = Taking a forfeit win or a bye that was given for a voluntarily unplayed round, and cutting it first
tiebreak-mistake-smallest_product_cut = Cutting the smallest product
tiebreak-mistake-voluntary_product_cut = Cutting the product of a voluntarily unplayed round, although that of the lowest opposing score is larger
tiebreak-mistake-first_round_removed = Taking the points of a cut round out of every later score too
tiebreak-mistake-more_than_half = Leaving out opponents who are exactly on the line
tiebreak-mistake-free_rounds_in_maximum = Counting the free round in the highest possible score
tiebreak-mistake-forfeit_opponents_rated = Putting the opponents of forfeits into the average rating
tiebreak-mistake-rounded_down = Rounding the average rating down
tiebreak-mistake-share_of_all_rounds = Taking the share from the whole score and all rounds, and not from the games alone
tiebreak-mistake-wins_swapped = Mixing up WIN, which counts unplayed wins too, and WON, which does not
tiebreak-mistake-split_with_games_missing = Ranking by the points against each other, although not all have met
tiebreak-mistake-best_cases_skipped = Giving up direct encounter as soon as a game is missing, without testing the leader
tiebreak-mistake-never_starts_again = Not beginning direct encounter again for those who are still tied
tiebreak-mistake-repeated_games_added = Adding up the games of two who met more than once, and not taking their mean
tiebreak-mistake-whole_scoregroup = Applying direct encounter to all who have the score, and not only to those who are still tied

## The reference.

tiebreak-reference-intro = These are the rules of C.07 for individual events, in our own words. FIDE sets no list of tie-breaks: each event announces its own. Check the Handbook before you quote an article in an exam.
tiebreak-family =
    Tie-breaks { $edition }: { $family ->
        [order] the order, and direct encounter
        [own] the player's own results
        [opponents] the opponents' results
        [ratings] ratings
        [modifiers] cuts and limits
       *[unplayed] unplayed rounds
    }
tiebreak-spelt = A list writes it like this: { $code }.
tiebreak-change-new = It is new in 2026.
tiebreak-change-buchholz = The rules of 2026 bar it from round robins, and cap the dummy's score.
tiebreak-change-forfeits = Under the rules of 2024, swisstrace counts every forfeit for those. Under the rules of 2026 it counts only forfeit wins, and not for the ratings.
tiebreak-change-dummy = The caps are new in 2026.
tiebreak-example = An example: { $code } of player { $player } in a Swiss of { $rounds } rounds.
tiebreak-example-group = An example from a Swiss event.
tiebreak-unknown-rule = “{ $text }” is not a rule of tie-breaks. Give an article, a code or a name, such as { $examples }.
