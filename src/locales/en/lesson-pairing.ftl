## The lessons on pairing. They name no article: each lesson lists its own, in either edition.

lesson-name-first-round = The first round
lesson-idea-first-round = In a Swiss tournament nobody is knocked out, and in each round you meet someone whose score is like yours. To pair a round is to say who meets whom, and who has White. The Dutch rules leave nothing to choice: every round has one right pairing. Before round 1 the players are numbered by rating, with the strongest as 1, and a lot is drawn for one colour, the initial colour. A board is written with White first: 3-7 means that 3 has White against 7.
lesson-why-first-round = Setting the upper half against the lower half keeps the strongest players apart until later rounds, and gives every board about the same gap in strength.
lesson-step-first-round-1 = Write the players in the order of their numbers. Nobody has a point yet, so they are all paired as one group, which is called a bracket.
lesson-step-first-round-2 = Cut the list in the middle. The upper half is called S1 and the lower half S2.
lesson-step-first-round-3 = Pair the first of S1 with the first of S2, the second with the second, and so on. Such a proposal is called a candidate. If no rule has anything against it, it is perfect, and you accept it. In round 1 that is nearly always so.
lesson-step-first-round-4 = Give the colours. In each pair, look at the player from S1. With an odd number, that player has the initial colour. With an even number, that player has the other colour.
lesson-slip-first-round = Giving White to everyone in S1, or to number 1 as a matter of course. The colours take turns down the boards, and number 1 has Black if Black was drawn.

lesson-name-bye = The bye
lesson-idea-bye = With an odd number of players, one is left without an opponent. That player has the bye: no game and no colour, but the points of a win.
lesson-why-bye = It is not the player's fault that there is nobody to play, so the point is given. It goes to someone from the bottom of the list, where it does least harm to the fight for the prizes.
lesson-step-bye-1 = Count the pairs that can be made: half of the players, rounded down.
lesson-step-bye-2 = Put that many players from the top into S1, and all the others into S2. So S2 has one more than S1.
lesson-step-bye-3 = Pair S1 with S2 in order. The player of S2 who is left over has the bye.
lesson-step-bye-4 = Give the colours as before, and write the bye after the last board.
lesson-slip-bye = Putting the middle player into S1. With seven players S1 has three, not four, and so 1 meets 4.

lesson-name-brackets = Cards, scores and colours
lesson-idea-brackets = From round 2 on, you keep a pairing card for each player, with the score, the opponents and the colours so far. The players who share a score are a scoregroup, and each scoregroup is paired as a bracket of its own. The colours so far give each player a preference: the colour that is due next.
lesson-why-brackets = Equal scores meet so that the leaders play each other. White has a small advantage, so each player should have it about half the time, and by turns.
lesson-step-brackets-1 = Add up each score: 1 for a win or a bye, and a half for a draw.
lesson-step-brackets-2 = Work out the colour difference: the games with White minus the games with Black. A round with no game has no colour, so pass over it.
lesson-step-brackets-3 = Find the preference. It is absolute if one colour is two ahead, or if the last two games had the same colour: the other colour is due. Otherwise it is strong if one colour is one ahead: the other is due. If the colours are level it is mild, for the colour that the player did not have last. Someone who has played no game has no preference.
lesson-step-brackets-4 = Rank the players: the higher score first, and on equal scores the smaller number. "Higher ranked" always means this order.
lesson-step-brackets-5 = Take the brackets from the highest score down. Cut each into S1 and S2 and pair them in order, as in round 1. Whoever the last bracket leaves over has the bye.
lesson-step-brackets-6 = Give both players of each pair the colour that they prefer. If only one has a preference, grant that. The initial colour is now only for two players who have neither played.
lesson-slip-brackets = Calling a preference strong because the colour difference is 1, when the last two games had the same colour. Black, White, White is an absolute preference for Black.

lesson-name-transposition = When the first candidate fails
lesson-idea-transposition = A candidate is tested against a list of rules, the criteria. The first is absolute, and may never be broken: two players do not meet twice. Nor do two whom the event's regulations keep apart. Another is only to be kept as well as possible: if two opponents prefer the same colour, one of them is denied it, and there should be as few of those as can be. When the first candidate fails, you keep S1 as it is and put S2 into another order. That is a transposition.
lesson-why-transposition = The order of the transpositions is fixed, so that every arbiter reaches the same pairing. It changes the bottom of the bracket first, which disturbs the top boards least.
lesson-step-transposition-1 = Test the first candidate. Have any two of its opponents met? Do any two prefer the same colour?
lesson-step-transposition-2 = See what can be hoped for. Count those who want White and those who want Black. If the bracket has more of one kind than it has opponents to suit them, some denials cannot be avoided. A player with no preference suits anyone, and the one who is left over is denied nothing.
lesson-step-transposition-3 = Try the orders of S2 as a dictionary would list them, changing the end first. For 4, 5, 6 they are: 4 5 6, then 4 6 5, 5 4 6, 5 6 4, 6 4 5 and 6 5 4.
lesson-step-transposition-4 = A short cut gives the same result. Give the first of S1 the first player of S2 with whom the rest can still be paired as well as you hoped. Do the same for the second of S1, and so on.
lesson-step-transposition-5 = Accept the first legal candidate that has as few denials as possible. If no transposition reaches that, players are exchanged between S1 and S2, which a later lesson teaches.
lesson-slip-transposition = Swapping the two players who look handiest. Several orders may be equally good, and only the earliest is right. The first of S1 keeps the first of S2 for as long as the rest can be mended.

lesson-name-moving-down = Moving down
lesson-idea-moving-down = Whoever a bracket leaves without an opponent moves down, and joins the next scoregroup. That player is a downfloater of the first bracket, and a moved-down player (MDP) in the second, whose own players are called the residents. The MDPs are given opponents first. The residents who are still free are the remainder, which is paired like a small bracket.
lesson-why-moving-down = Someone who has moved down has more points than the others, and should meet the nearest opponent that there is. So the MDP has the first choice, from the top.
lesson-step-moving-down-1 = In a bracket with no MDPs, S1 has one player for each pair that can be made, a number called MaxPairs. The rest are S2, and those of S2 who get no opponent move down. If two players are alone on their score and have met, no pair can be made, and both move down.
lesson-step-moving-down-2 = In the next bracket, S1 is the MDPs and S2 is all the residents. M0 is the number of MDPs, and M1 the number of those who are paired here. Two MDPs are never paired with each other.
lesson-step-moving-down-3 = Pair the first MDP with the first resident, the second with the second, and so on.
lesson-step-moving-down-4 = Cut the remainder into its own S1 and S2, and pair those in order. Test the pairs of the MDPs and of the remainder together, as one candidate.
lesson-step-moving-down-5 = If it fails, alter the remainder first. Only if that cannot give the best result, transpose the residents, so that an MDP has the next opponent, and form the remainder anew.
lesson-slip-moving-down = Cutting the whole bracket in half with the MDP in it. With one MDP and five residents, S1 is the MDP alone.

lesson-name-colours = When both want one colour
lesson-idea-colours = Sometimes the best candidate has two opponents who prefer the same colour. They still meet, and a ladder of rules says who gets it. Go down the ladder, and stop at the first rule that decides.
lesson-why-colours = The colour goes to the player who needs it more. Rank is used only when nothing in the two players' colours tells them apart.
lesson-step-colours-1 = If the preferences differ, or only one player has one, grant them.
lesson-step-colours-2 = Otherwise grant the stronger: absolute beats strong, and strong beats mild. Of two absolute preferences, grant that of the player whose colour difference is further from zero.
lesson-step-colours-3 = If they are equally strong, write one colour history under the other, with the latest games together and unplayed rounds left out. Go back to the latest game in which the two had different colours. Whoever had White then has Black now.
lesson-step-colours-4 = If the histories never differ, grant the preference of the higher ranked player: the one with more points, or on equal points the smaller number.
lesson-step-colours-5 = To spot the error in a published pairing, pair the round yourself. Name the first board that differs from yours, and the rule that settles it.
lesson-slip-colours = Going straight to the higher ranked player. The histories come first: if one had Black, White, Black, White and the other White, Black, Black, White, then round 2 decides.

lesson-name-limbo = The most pairs, and the Limbo
lesson-idea-limbo = A bracket must make as many pairs as it legally can, and that counts for more than any colour. Even so, a moved-down player (MDP) may find no opponent in it: there may be too few residents, or the MDP may have met them all. Such a player is put aside, in neither S1 nor S2, and moves down again. That waiting place is called the Limbo.
lesson-why-limbo = Each player who moves down meets someone with fewer points, which is unfair to both. So the rules let as few as possible move down, and only then think of colours.
lesson-step-limbo-1 = For each player of the bracket, note whom in it they may still meet.
lesson-step-limbo-2 = Find the most pairs that can be made at once. Two MDPs may not be paired together.
lesson-step-limbo-3 = Put into S1 as many MDPs as can be given an opponent. If there is a choice, begin with the highest ranked. The other MDPs are in the Limbo.
lesson-step-limbo-4 = Pair the bracket as before. Turn down any pair that leaves the others unable to make the most pairs, even if its colours are ideal.
lesson-step-limbo-5 = The Limbo, and anyone who is left over in the remainder, move down together.
lesson-slip-limbo = Giving the MDP the first legal opponent without looking at who is left. If the last two residents have met, both would move down, so the MDP must take one of them.

lesson-name-absolute-criteria = What is never allowed
lesson-idea-absolute-criteria =
    Three criteria are absolute, and you know the first: no rematch. The second is that nobody has the bye who has had it before, or who has won by forfeit. { $edition ->
        [2017] A bye that the player asked for does not count.
       *[2026] Nor may anyone have it who has had the points of a win without playing in some other way. A half-point bye does not count.
    } The third is that two players with an absolute preference for the same colour do not meet.
lesson-why-absolute-criteria = One free point is enough for anyone. And if two absolute preferences clashed, one player would have a colour three times running, or three times more than the other colour.
lesson-step-absolute-criteria-1 = Before you pair, mark on the cards who may not have the bye, and who has an absolute preference.
lesson-step-absolute-criteria-2 = Treat two players with the same absolute preference as if they had met. The one exception is for the leaders in the final round, and has a lesson of its own.
lesson-step-absolute-criteria-3 = In the last bracket, look at who is left over. If that player may not have the bye, the candidate is illegal: go on to the next.
lesson-step-absolute-criteria-4 = When you are asked why two players do not meet, test the absolute criteria first. If none bars them, pair their bracket and find the first criterion on which their pair loses.
lesson-slip-absolute-criteria = Keeping apart two players who both want White, when one of them wants it only strongly. They may meet, and the absolute preference is granted.

lesson-name-exchange = Exchanges
lesson-idea-exchange = A transposition can only pair a player of S1 with one of S2. Sometimes the best candidate needs two players of the same half to meet, or needs a player of S1 to move down. Then players change places between S1 and S2. That is an exchange.
lesson-why-exchange = An exchange departs from "upper half against lower half", so it is the last resort. The players nearest the border go first, because they are nearest in strength.
lesson-step-exchange-1 = Make sure that no transposition is as good as the best that the bracket allows. An exchange is made even to save a single colour preference.
lesson-step-exchange-2 = Number the players of the bracket, or of the remainder, 1, 2, 3 and so on by rank. Use these numbers, not the pairing numbers.
lesson-step-exchange-3 = Exchange one player for one before you try two for two. Begin with the two whose numbers are closest. Of two exchanges that are equally close, first take the one in which the lower ranked player leaves S1.
lesson-step-exchange-4 = So with 1, 2, 3 in S1 and 4, 5, 6 in S2, the order is: 3 for 4; then 3 for 5, 2 for 4; then 3 for 6, 2 for 5, 1 for 4; then 2 for 6, 1 for 5; then 1 for 6.
lesson-step-exchange-5 = After an exchange, put each subgroup into rank order, and go through the transpositions of the new S2. If none is good enough, go back to the original S1 and S2, and make the next exchange.
lesson-slip-exchange = Making the second exchange on top of the first, or forgetting to sort S2 again. Each exchange starts from the original subgroups, and the player who leaves S1 goes to the head of S2.

lesson-name-best-candidate = The best of the imperfect
lesson-idea-best-candidate = Often every candidate has a fault, and you must compare them. The criteria stand in a fixed order, and the first one on which two candidates differ decides alone. So far you know: legal pairs, then the most pairs, then the fewest denied preferences. Next comes the fewest denied strong preferences.
lesson-why-best-candidate = A player who is denied a mild preference ends only one colour out of balance. One who is denied a strong preference ends two out, and will be hard to pair next round. So if someone must be denied, it should be someone whose preference is mild.
lesson-step-best-candidate-1 = Take the candidates in their order: the transpositions, and then each exchange with its transpositions. Keep the first legal one as the best so far.
lesson-step-best-candidate-2 = For each, count the players who are denied their colour. In a pair that wants one colour, that is the player with the weaker claim.
lesson-step-best-candidate-3 = If the counts are equal, count only the denied players whose preference is strong.
lesson-step-best-candidate-4 = Replace your best so far only by a candidate that is strictly better. Of equals, the earliest stands.
lesson-step-best-candidate-5 = Stop as soon as you see that nothing can be better.
lesson-slip-best-candidate = Taking a later candidate that is only as good, or adding faults together. One denied strong preference is better than two denied mild ones, because the count of all denials comes first.

lesson-name-who-moves-down = Who moves down
lesson-idea-who-moves-down =
    When a bracket has players with different scores, it matters who is left over. { $edition ->
        [2017] Right after the most pairs comes the criterion that keeps the differences in score small. In practice it says: pair the highest scores, and let the lowest move down.
       *[2026] Right after the most pairs comes the criterion that the scores of those who move down be as low as possible.
    } It outranks every colour preference.
lesson-why-who-moves-down = A player who moves down twice ends up against someone far below, and gets an easy game that the rivals do not. So those who have come furthest are served first.
lesson-step-who-moves-down-1 = Among the candidates with the most pairs, see who moves down in each.
lesson-step-who-moves-down-2 =
    { $edition ->
        [2017] For each candidate, list the difference in score of every pair. For a player who moves down, add the difference from an imagined opponent who has one point less than the lowest player of the bracket. Put the list in order, largest first. This is the pairing score difference (PSD).
       *[2026] For each candidate, list the scores of those who move down, highest first.
    }
lesson-step-who-moves-down-3 = Compare the lists from the start. At the first place where they differ, the smaller number wins. Never add them up.
lesson-step-who-moves-down-4 = If not all the moved-down players (MDPs) can be paired, S1 therefore takes those with the highest scores who can be. Among equal scores, begin with the higher ranked.
lesson-step-who-moves-down-5 = Go through all the transpositions and exchanges for that S1 before you try the next choice of MDPs. The later choice is taken only if it is strictly better, on colours for instance.
lesson-slip-who-moves-down = Leaving an MDP in the Limbo because the residents' colours fit so well without that player. If an MDP can be paired without losing a pair, a resident moves down instead.

lesson-name-board-order = The order of the boards
lesson-idea-board-order = When all the pairs are made, they are put onto the boards. That order depends on the scores, and not on the order in which you found the pairs.
lesson-why-board-order = The games that matter most for first place should be on the top boards, and anyone should be able to check the list.
lesson-step-board-order-1 = For each pair, note the score of its higher ranked player, and the sum of both scores.
lesson-step-board-order-2 = Put the pair with the higher of those top scores first.
lesson-step-board-order-3 = If they are equal, put the pair with the larger sum first.
lesson-step-board-order-4 = If that is equal too, put first the pair whose higher ranked player has the smaller number. The bye comes last.
lesson-slip-board-order = Leaving the pairs as they were found. A leader who moves down through two brackets is paired late, and still plays on board 1.

lesson-name-look-ahead = Looking at the next bracket
lesson-idea-look-ahead = Whoever you send down must be paired in the next bracket. So before colours count, the rules look one bracket ahead: choose the downfloaters with whom that bracket can make the most pairs, and leave the lowest scores over.
lesson-why-look-ahead = It would be a poor bargain to please everyone here, and send down a player who has met everyone there and must fall further.
lesson-step-look-ahead-1 = Find the candidates that are best so far: the most pairs, and the lowest scores moving down.
lesson-step-look-ahead-2 = For each possible downfloater, add that player to the next scoregroup. Ask how many legal pairs it can then make, and whether the newcomer is in one of them. Colours count there only where they make a pair illegal.
lesson-step-look-ahead-3 = Keep the candidates whose downfloater lets the next bracket make the most pairs. Of those, keep the ones that let it pair its highest scores.
lesson-step-look-ahead-4 = Look no further than that one bracket. Choose among the candidates that are left by colours, and then by their order.
lesson-slip-look-ahead = Looking ahead for good colours, or two brackets ahead. Only the number of pairs in the very next bracket counts, and the scores that it leaves over.

lesson-name-floats = Floats
lesson-idea-floats =
    When two players with different scores meet, the one with more points has a downfloat, marked ↓ on the card, and the other has an upfloat, marked ↑. { $edition ->
        [2017] Every round in which a player did not play is a downfloat too: a bye of any kind, a forfeit won or lost, or an absence.
       *[2026] A round without a game is a downfloat too, if it was the pairing-allocated bye or brought more points than a loss: a forfeit win, say, or a half-point bye. A forfeit loss, or an absence with no points, is no float.
    } A player who had a downfloat in the last round should not have another now.
lesson-why-floats = A downfloat is an easier game than the rivals get, or no game at all. That luck should go round.
lesson-step-floats-1 = For each of the last two rounds, compare the scores that a player and the opponent had before that round. The result of the game plays no part.
lesson-step-floats-2 = Mark the rounds without a game. A forfeit gives no colour and is not a meeting, so those two players may still be paired.
lesson-step-floats-3 = Pair each bracket as before, as far as the colours: the fewest denied preferences, and then the fewest denied strong ones.
lesson-step-floats-4 = Among the candidates that are still equal, take the earliest in which the fewest players who had a downfloat last round move down again. The bye counts as moving down.
lesson-slip-floats = Saving a player from a second downfloat at the cost of somebody's colour. The colours come first, and floats only choose between candidates that are equal on them.

lesson-name-earlier-floats = Upfloats, and two rounds back
lesson-idea-earlier-floats = An upfloat should not be repeated either. In a bracket, the player who floats up is the resident who meets a moved-down player. And both kinds of float are remembered for two rounds, though the older one counts for less.
lesson-why-earlier-floats = An upfloat is a harder game than the rivals get. Nobody should have it round after round, or every other round.
lesson-step-earlier-floats-1 = Among the candidates that are equal on colours, first count the players who float down as they did last round.
lesson-step-earlier-floats-2 = If that is equal, count those who float up as they did last round.
lesson-step-earlier-floats-3 = Then count those who float down as they did two rounds ago.
lesson-step-earlier-floats-4 = Then count those who float up as they did two rounds ago.
lesson-step-earlier-floats-5 = The first count that differs decides, for the smaller. If none differs, the earlier candidate stands.
lesson-slip-earlier-floats = Holding a float against the opposite one. A player who floated down last round may float up now at no cost, and a float of three rounds ago counts for nothing.

lesson-name-completion = Completing the round
lesson-idea-completion =
    Late in a small tournament, the best pairs of one bracket may leave the players below with no legal pairing at all. { $edition ->
        [2017] That bracket is then paired again, and is called the penultimate pairing bracket (PPB). All who are left after it are merged into one collapsed last bracket (CLB).
       *[2026] That is never allowed. Every bracket must leave the rest of the round possible, even if it makes fewer pairs, or none.
    }
lesson-why-completion = Everyone must have a game or the bye. That matters more than how well any one bracket is paired.
lesson-step-completion-1 = Before you begin, look at the lowest players. Note whom each may still meet, and who may have the bye.
lesson-step-completion-2 = When a bracket has its candidate, take its downfloaters and everyone below. Check that they can all be paired somehow, whatever their scores, with one legal bye if they are odd.
lesson-step-completion-3 =
    { $edition ->
        [2017] If they cannot, pair the bracket again as the PPB. Accept only candidates whose downfloaters let the round be completed, even if more players must move down.
       *[2026] If they cannot, the candidate is out. Go on to those whose downfloaters let the round be completed, even if more players must move down.
    }
lesson-step-completion-4 =
    { $edition ->
        [2017] Among those, use the criteria as usual, from the most pairs on, but leave out the look at the next bracket.
       *[2026] Among those, use the criteria as usual, from the most pairs on.
    }
lesson-step-completion-5 =
    { $edition ->
        [2017] Pair all who are left as the CLB. The PPB's downfloaters are its moved-down players, and all the others are its residents, ranked by score. Their scores differ, so the differences in score count for every pair.
       *[2026] Go on to the next bracket, and make the same check there. Scoregroups are never merged.
    }
lesson-slip-completion = Finding the dead end at the bottom, and mending it by swapping players on the last boards. Go back to the first bracket that made the rest impossible, and choose again there.

lesson-name-bye-choice = Who gets the bye
lesson-idea-bye-choice = Two criteria choose the player for the bye. The first is that the bye goes to as low a score as it can. It ranks just after completing the round, and so above the most pairs. The second is that, on that score, it goes to someone who has missed the fewest games. It ranks after the look at the next bracket, and above the colours.
lesson-why-bye-choice = A free point should change the standings as little as possible. And a player who has missed games already came to play chess, and should not sit out again.
lesson-step-bye-choice-1 = Before the first bracket, find the lowest score on which someone may have the bye while all the others can still be paired.
lesson-step-bye-choice-2 = In every bracket, turn down a candidate that would push the bye onto a higher score.
lesson-step-bye-choice-3 = Count each player's rounds without a game: byes, forfeits won or lost, and absences.
lesson-step-bye-choice-4 = Where a bracket leaves just one player over, and that player will have the bye, prefer the candidate in which that player has the fewest such rounds. Only then look at colours.
lesson-slip-bye-choice = Giving the bye to the last player of the list as a matter of course. If that player has missed a round and another on the same score has not, the other has the bye, provided that the rest can be paired.

lesson-name-topscorers = The final round
lesson-idea-topscorers = In the final round, and only then, a player with more than half of the points that could have been scored so far is a topscorer. A topscorer may meet someone who has the same absolute colour preference. Two criteria keep the harm small. They come after those on who moves down, and just before the count of denied preferences.
lesson-why-topscorers = The prizes should be decided between the leaders, and not by an accident of colours. No later round can be spoilt by it.
lesson-step-topscorers-1 = Find the topscorers. Before round 5 they have more than 2 points; exactly half is not enough.
lesson-step-topscorers-2 = Allow a pair with the same absolute preference if at least one of the two is a topscorer. So such a pair is made if the bracket needs it for the most pairs.
lesson-step-topscorers-3 = Give that pair its colours. The player whose colour difference is further from zero has the preference. If they are equal, go on to the histories, and then to the rank.
lesson-step-topscorers-4 = Compare the candidates. In the pairs that have a topscorer, first count the players whose colour difference would go beyond 2, either way.
lesson-step-topscorers-5 = If that is equal, count those who would have the same colour three times running. Then go on to the denied preferences, as usual.
lesson-slip-topscorers = Thinking that both players must be topscorers, or that the clash costs nothing. One topscorer is enough to make the pair legal, but it is still avoided if an equally good candidate can do without it.

lesson-name-float-gaps = The last four criteria
lesson-idea-float-gaps = Sometimes a float is repeated whichever candidate you take, and the four counts of floats are all equal. The last four criteria then ask across how large a gap in score it is repeated. They seldom decide, and mostly where moved-down players have different scores.
lesson-why-float-gaps = If a player must float the same way again, the game should at least be as nearly even as possible.
lesson-step-float-gaps-1 = Check that the candidates are equal on everything else, down to the four counts of repeated floats.
lesson-step-float-gaps-2 =
    { $edition ->
        [2017] List the players who float down as they did last round. For each, note the gap to the opponent's score.
       *[2026] List the moved-down players who had a downfloat last round. For each, note the gap to the opponent's score.
    } For one who is left over, imagine an opponent with one point less than the lowest player of the bracket.
lesson-step-float-gaps-3 = Put each candidate's gaps in order, largest first, and compare the lists from the start. The first smaller number wins.
lesson-step-float-gaps-4 = If they are equal, do the same for those who float up as they did last round; then for the downfloats of two rounds ago; then for the upfloats of two rounds ago.
lesson-step-float-gaps-5 = If all are equal, the earlier candidate stands. That is the whole list of criteria.
lesson-slip-float-gaps = Reaching for the gaps too early. All four counts come first, so one repeated float across a large gap is better than two across small ones.
