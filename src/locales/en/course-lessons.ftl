course-numbered-lesson = Lesson { $number }: { $name }
course-after-opening =
    { $edition ->
        [2017] The course goes on under the 2017 rules, so the articles keep the numbers that you have met. Those rules applied until 31 January 2026. For the rules in force since then, run { $command }.
       *[2026] The opening used the 2017 rules. From here on the course follows those in force since 1 February 2026. The method is the same, and all eleven rounds would be paired alike, but the articles have new numbers. Definitions begin with 1, so A.6 is now 1.7. The steps B.1 to B.8 are 3.1 to 3.8, and the colour rules E.1 to E.5 are 5.2.1 to 5.2.5. Criteria lose their dot, and the later ones move up by two: C.1 is C1, but C.10 is C12 and C.12 is C14. What is really new is taught where it arises. If your exam uses the 2017 rules, run { $command }.
    }

## The lessons.

course-lesson-eight-players = Eight players, three rounds
course-introduction-eight-players =
    A Swiss tournament pairs players with equal scores, and the Dutch rules leave nothing to choice:
    every round has one right pairing. You begin by pairing three small tournaments, round by round.
    They use the article numbers of the 2017 rules, which many manuals still have. Have a pencil ready.
course-lesson-seven-players = Seven players and a bye
course-introduction-seven-players = With an odd number of players, one is left over in every round. That player has the bye: no opponent and no colour, but a point.
course-lesson-nine-players = Nine players, five rounds
course-introduction-nine-players = This tournament grows harder with every round, as players run out of opponents on their own score. Its last round is a real test. Take hints freely: the later lessons return to each rule, one at a time.
course-lesson-groundwork = The groundwork
course-introduction-groundwork = Every round is paired in the same steps. Bring the cards up to date. Rank the players and form the brackets. Pair each bracket, from the top down. Give the colours, and put the boards in order.
course-lesson-colours = Who has White
course-introduction-colours = Five rules give a pair its colours. Try them in order and stop at the first that decides: both preferences, the stronger preference, the last difference in colours, the higher ranked player's preference, and the initial colour.
course-lesson-absolute-criteria = What is never allowed
course-introduction-absolute-criteria = Three criteria are absolute. A candidate that breaks one is illegal, however good it is otherwise, so test these first.
course-lesson-search = Finding the next candidate
course-introduction-search = When the first candidate will not do, the rules fix the order in which you try the others. First rearrange S2, which is a transposition. Only when no transposition is good enough, exchange players between S1 and S2.
course-lesson-moving-down = Moving down
course-introduction-moving-down = Whoever a bracket leaves over joins the next one as a moved-down player (MDP), and is paired there first. The criteria of this lesson decide who moves down, and they all outrank the colour preferences. Take care over the boards: a pair that is found later may stand higher.
course-lesson-floats = Sharing out the floats
course-introduction-floats = Nobody should have to float the same way again and again. Four criteria look back, first one round and then two. They count only between candidates that are equal on colours.
course-lesson-completion = Completing the round
course-introduction-completion =
    { $edition ->
        [2017] A bracket's best pairs may leave the lower players with no legal pairing. That bracket is then paired again, as the penultimate pairing bracket (PPB), and everyone left forms one collapsed last bracket (CLB).
       *[2026] A bracket's best pairs may leave the lower players with no legal pairing, so every bracket must keep the rest of the round possible. Two criteria that the 2017 rules lack choose who gets the bye.
    }
course-lesson-topscorers = The final round
course-introduction-topscorers = In the final round, a player with more than half of the possible points is a topscorer, and may meet someone with the same absolute colour preference. Two criteria keep the harm as small as it can be.
course-lesson-score-differences = The last four criteria
course-introduction-score-differences = Sometimes a float must be repeated whichever candidate you take. The last four criteria then ask across how large a gap in score. They seldom decide, and only when all the others tie.

## The opening: each round's title, and what must be known to pair it.

course-title-first-round = A first round
course-briefing-first-round =
    The players are numbered by strength, and nobody has a point yet, so they all form one bracket.
    Call its upper half S1 and its lower half S2. The first of S1 meets the first of S2, the second
    meets the second, and so on. A player of S1 has the initial colour if their number is odd, and the
    other colour if it is even.
course-title-colour-preferences = Colour preferences
course-briefing-colour-preferences =
    Players with equal scores form a bracket, and you pair the top one first. Everyone now prefers the
    colour that they have not had. If S1 against S2 would pair two players who want the same colour,
    try the other orders of S2, changing its end first. Take the first that gives as many players as
    possible their preference.
course-title-mild-preferences = Mild preferences
course-briefing-mild-preferences = A player who has had each colour equally often mildly prefers the one that they did not have last. Rank by score first and by number second, and pair each bracket as before.
course-title-first-bye = The first bye
course-briefing-first-bye = In an odd bracket S1 is the smaller half. Whoever is left over in the last bracket has the bye.
course-title-no-preference = A player with no preference
course-briefing-no-preference = A bye gives no colour. Someone who has not played yet has no preference, and so suits any opponent.
course-title-same-colour-wanted = When both want one colour
course-briefing-same-colour-wanted = Two players never meet twice, even if avoiding it costs someone their colour. When both players of a pair want the same colour, the stronger preference wins: absolute, then strong, then mild.
course-title-odd-field = An odd field again
course-briefing-odd-field = Pair this first round without help, if you can. Take care over the size of S1.
course-title-moving-down = A player moves down
course-briefing-moving-down = An odd bracket leaves a player over, who moves down to the next. There, find that player an opponent first. Then split the others, who are called the remainder, into an S1 and an S2 of their own.
course-title-floating-twice = Floating down twice
course-briefing-floating-twice = Playing someone with fewer points is a downfloat, and so is a bye. Avoid giving anyone a downfloat in two rounds running, but only where that costs no colour preference. If no order of S2 is good enough, exchange a player between S1 and S2. If two preferences clash and nothing else separates them, the higher ranked player's is granted.
course-title-met-before = Players who have met
course-briefing-met-before = Two things are never allowed: a second game between the same players, and a second bye. Look at the cards for both before you think about colours.
course-title-no-perfect-candidate = No perfect candidate
course-briefing-no-perfect-candidate =
    A moved-down player who has no legal opponent in a bracket waits in the Limbo and moves down again.
    Keep the differences in score as small as you can, and if every candidate has a fault, take the
    best. When two equal preferences clash, look first for the last time that the two had different colours.

## The exercises on each rule.

course-title-pairing-cards = Filling in the cards
course-title-subgroups = Brackets and subgroups
course-title-bye = The player left over
course-title-board-order = The order of the boards
course-title-initial-colour = The initial colour
course-title-both-preferences = Granting both preferences
course-title-stronger-preference = The stronger preference
course-title-higher-ranked-preference = The higher ranked player's preference
course-title-alternate-colours = The last difference in colours
course-title-colours-spot-the-error = Spot the error: colours
course-title-rematch = No rematch
course-title-second-bye = No second bye
course-title-same-absolute-preference = The same absolute preference
course-title-prohibited-pair = A prohibited pair
course-title-absolute-criteria-why-not = A player asks why not
course-title-denied-preference = The fewest denied preferences
course-title-transposition = The order of transpositions
course-title-exchange = An exchange
course-title-denied-strong-preference = Sparing the strong preferences
course-title-best-candidate = The best of the imperfect
course-title-search-spot-the-error = Spot the error: the search
course-title-remainder = The remainder
course-title-most-pairs = A rematch in the second pair
course-title-fewer-pairs = The most pairs
course-title-limbo = The Limbo
course-title-pairing-score-difference = An opponent for each moved-down player
course-title-downfloater-scores = An opponent for each moved-down player
course-title-limbo-by-score = The lowest scores move down
course-title-moved-down-choice = Choosing the moved-down players
course-title-look-ahead = Looking at the next bracket
course-title-moving-down-why-not = A second player asks why not
course-title-unplayed-rounds = Cards after forfeits and byes
course-title-repeated-downfloat = Last round's downfloat
course-title-repeated-upfloat = Last round's upfloat
course-title-earlier-downfloat = A downfloat two rounds ago
course-title-earlier-upfloat = An upfloat two rounds ago
course-title-floats-why-not = A third player asks why not
course-title-penultimate-bracket = The penultimate pairing bracket
course-title-completion = Leaving a pairing for the rest
course-title-collapsed-bracket = The collapsed last bracket
course-title-bye-score = The lowest score for the bye
course-title-bye-unplayed-games = The bye and unplayed games
course-title-topscorer-colour-difference = Topscorers: the colour difference
course-title-topscorer-colour-run = Topscorers: one colour three times
course-title-repeated-downfloat-gap = The gap of a repeated downfloat
course-title-repeated-upfloat-gap = The gap of a repeated upfloat
course-title-earlier-downfloat-gap = The gap after an earlier downfloat
course-title-earlier-upfloat-gap = The gap after an earlier upfloat
course-title-all-rules-spot-the-error = Spot the error: any rule

## Round robins.

course-lesson-berger = Berger tables
course-introduction-berger = In a round robin nothing depends on the results: the numbers that the players draw fix every round. You need not learn the tables. Call the highest number M, adding one to an odd field. In round r, M meets (r + 1) / 2 if r is odd, and has Black; if r is even, M meets (r + M) / 2, and has White. Then count up and down from that player, going round between 1 and M − 1. The one reached by counting up has White.
course-title-berger-even = A round for eight players
course-title-berger-odd = An odd field
course-title-berger-two-cycles = Two cycles
