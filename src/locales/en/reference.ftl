## The frame of the rule reference.

reference-title = The FIDE Dutch rules
reference-title-edition = The FIDE Dutch rules of { $edition }
reference-intro =
    These are the rules in our own words, not the official text. The 2017 edition was valid until
    31 January 2026, and the 2026 edition has been in force since then.
reference-caution = Check the 2026 articles of { $handling } and { $acceleration } against the FIDE Handbook before you quote them in an exam.
reference-how-to-ask = To read one rule, give its number or a word: { $examples }.
reference-heading = { $article } in { $edition }: { $name }
reference-numbers = It is { $old } in the 2017 edition and { $new } in the 2026 edition.
reference-number-only = It is { $article } in the { $edition } edition. The { $other } edition has no such article.
reference-also-numbered = The { $edition } text also has it as { $articles }.
reference-label-change = What changed:
reference-label-example = Example:
reference-label-related = See also:
reference-unchanged = Only the number.
reference-examples-note = In an example, the colours, games and floats that are not shown play no part.
reference-two-meanings =
    This number means different rules in the two editions. In 2017 it is { $old }. In 2026 it is { $new }.
reference-not-in-edition = The { $edition } edition has no such article, so this is from the { $other } edition.
reference-comes-under = There is no separate entry for "{ $asked }". This is the article that it would come under.
reference-matches = Rules that fit "{ $asked }"
reference-unknown = No rule has the number or name "{ $asked }".
reference-did-you-mean = Did you mean "{ $word }"?
reference-see-list = { $command } lists all the rules.

reference-kind-general = General rules for Swiss tournaments
reference-kind-definition = Definitions
reference-kind-procedure = Procedure
reference-kind-absolute = Absolute criteria
reference-kind-completion = The completion criterion
reference-kind-quality = Quality criteria, the most important first
reference-kind-generation = The order in which candidates are tried
reference-kind-colour = Colours: the first rule that decides is used

## The table of an example.

reference-colours = Colours
reference-difference = Difference
reference-met = Has met
reference-last-round = Last round
reference-two-rounds-ago = Two rounds ago
reference-wish =
    { $strength ->
        [absolute] { $colour }, absolute
        [strong] { $colour }, strong
       *[mild] { $colour }, mild
    }

## Parts of an article.

reference-part = { $article } is the part about { $subject }.
reference-subject-downfloater = downfloaters and moved-down players
reference-subject-game-floats = who receives a downfloat or an upfloat
reference-subject-unplayed-floats = the floats of rounds without a game
reference-subject-no-other-floats = the limit on floats: nothing else gives one
reference-subject-difference = the colour difference
reference-subject-absolute = the absolute colour preference
reference-subject-strong = the strong colour preference
reference-subject-mild = the mild colour preference
reference-subject-no-preference = players who have not played yet
reference-subject-complete = when the pairing of a round is complete
reference-subject-top-down = pairing the brackets from the top down
reference-subject-arbiter = a round that cannot be paired
reference-subject-remainder = altering the remainder
reference-subject-opponents = giving the MDPs other opponents
reference-subject-next-set = choosing other MDPs
reference-subject-sequence-numbers = the bracket sequence numbers (BSNs)
reference-subject-next-item = taking the next item in each order
reference-subject-lot = drawing the initial colour

## General rules.

reference-general-name-rounds = the number of rounds
reference-general-text-rounds = Everyone is told before the start how many rounds there will be. The pairing needs that number, because the final round has rules of its own.
reference-general-words-rounds = rounds, total rounds
reference-general-name-equal-scores = equal scores meet
reference-general-text-equal-scores = As far as the other rules allow, your opponent has the same score as you. The Dutch system achieves this with its scoregroups and brackets.
reference-general-words-equal-scores = same score
reference-general-name-difference-limit = the limit on the colour difference
reference-general-text-difference-limit = A player's numbers of Whites and Blacks may never differ by more than two. { reference-limit-exceptions }
reference-general-words-difference-limit = colour limit
reference-general-name-run-limit = the limit on one colour in a row
reference-general-text-run-limit = Nobody may have the same colour in three games in a row. { reference-limit-exceptions }
reference-general-words-run-limit = three in a row, same colour three times
reference-limit-exceptions =
    { $edition ->
        [2017] A pairing system may make exceptions, but only in the final round.
       *[2026] A pairing system may make exceptions, and this article does not confine them to the final round.
    }
    The Dutch system makes one: for the games of topscorers, who exist only in the final round.
reference-general-change-limits = In 2017 a system may make exceptions in the final round only. The 2026 edition drops that condition. Dutch pairings stay the same.
reference-general-name-colour-balance = balancing and alternating colours
reference-general-text-colour-balance = A player should get the colour that they have had less often. If they have had both equally often, they should get the one that they did not have last.
reference-general-words-colour-balance = colour balance
reference-general-name-transparency = pairings that can be explained
reference-general-text-transparency = Whoever makes the pairings must be able to say why they are as they are.
reference-general-words-transparency = transparency
reference-general-name-late-entries = late entries
reference-general-text-late-entries = A player who joins late is paired from the round of arrival, and is numbered where their rating puts them. The rounds that they missed bring no points, unless the event's own rules give some. Pairing numbers can therefore change until entries close.
reference-general-words-late-entries = late entry, latecomer
reference-general-name-absences = absences, withdrawals and adjourned games
reference-general-text-absences =
    A player who has withdrawn, or has said that they will miss the round, is left out of the pairing.
    A missed round brings no points, unless the event's own rules give some. An adjourned game is
    treated as a draw until it ends, for pairing only.{ $edition ->
        [2017] {" "}A player who stays away without notice is taken to have withdrawn, unless they are excused before the next pairing is published.
       *[2026] {""}
    }
reference-general-words-absences = absence, absent, withdrawal, adjourned
reference-general-name-colour-history = colour histories
reference-general-text-colour-history = Only a game that was played gives a colour. Strike out byes, forfeits and absences, and read the other games as if they had followed one another. A player who had White, then a bye, then White again has had White twice running.
reference-general-words-colour-history = colour history
reference-general-name-forfeits = forfeited games
reference-general-text-forfeits = If a game was forfeited, its two players have not met. They may be paired with each other in a later round, and neither has had a colour.
reference-general-words-forfeits = forfeit, default, walkover
reference-general-name-corrections = correcting results, colours and ratings
reference-general-text-corrections =
    What becomes of a wrongly recorded result, colour or rating depends on when it is reported. Within
    the announced deadline, it is put right for the next pairing. After that pairing, but before its
    round ends, it counts from the pairing that follows. Any later, it is put right for rating only.{ reference-as-in-2017 }
reference-general-words-corrections = correction, wrong result
reference-general-name-published-pairings = a published pairing stands
reference-general-text-published-pairings = Once a pairing is published it is kept, even if it has a mistake, unless it makes two players meet for a second time.{ reference-as-in-2017 }
reference-general-words-published-pairings = published, published pairing
reference-as-in-2017 =
    { $edition ->
        [2017] {""}
       *[2026] {" "}That is the rule of 2017. We have not seen the 2026 wording, which may differ, so read it in the Handbook.
    }
reference-general-name-acceleration = Baku acceleration
reference-general-text-acceleration =
    Acceleration makes the top players meet sooner. Take the top half of those who are paired in round
    1, rounded up to an even number. Everyone down to the last of them is group GA, which a late entry
    can make larger. GA is given virtual points in the first half of the rounds, rounded up. In the
    first half of those rounds, rounded up again, they are worth a win; in the others, half a win.
    With nine rounds that is one point in rounds 1 to 3 and half a point in rounds 4 and 5. Virtual
    points do not add up and never reach the standings. Real and virtual points together are the
    pairing score, which decides brackets, floats and topscorers.
    { $edition ->
        [2017] It needs the usual scoring: one point for a win, half for a draw and none for a loss. Sources differ on other lengths than nine rounds: the Arbiters' Manual keeps those same five rounds, whereas we scale them as above.
       *[2026] It decides board order too. A win must be worth two draws, and a loss nothing.
    }
reference-general-change-acceleration = In 2026 it may be used with other points for a win, and the virtual points count for board order.
reference-general-words-acceleration = acceleration, accelerated, Baku, virtual points, pairing score

## Definitions. Each rule has a summary of one sentence, the detail, an example and its words for searching.

reference-summary-initial-ranking = Before round 1 the players are numbered by rating, then by title, then by name.
reference-detail-initial-ranking =
    The strongest player is number 1. A player with no rating is given an estimate. Titles count in
    the order GM, IM, WGM, FM, WIM, CM, WFM, WCM, and the event may announce another last key than
    the name. If a rating or title was wrong, the players may be numbered again, but only until
    round 4 has been paired.
reference-change-initial-ranking = The pairing number is now called the tournament pairing number (TPN). The order is the same.
reference-example-initial-ranking = Of three players, one is rated 2200, and two are rated 2100, of whom one is an FM. The 2200 player is number 1 and the FM is number 2, whatever their names.
reference-words-initial-ranking = pairing number, TPN, seeding, rating, title

reference-summary-rank = The player with more points ranks higher; on equal points, the one with the smaller pairing number does.
reference-detail-rank =
    Whenever a rule says "higher ranked", it means this order, which changes from round to round.
    It is neither the initial ranking nor the standings with their tie-breaks. In an accelerated
    round the virtual points count.
reference-example-rank = The order is 5, 7, 2. Player 2 has the smallest number but the fewest points.
reference-words-rank = order, ranking, higher ranked

reference-summary-brackets = Players with equal points form a scoregroup, and a bracket is a scoregroup together with anyone who comes down unpaired from above.
reference-detail-brackets =
    The scoregroup's own players are the residents, and those from above are the moved-down
    players (MDPs). A bracket in which everyone has the same score is homogeneous; any other is
    heterogeneous. There the MDPs are given opponents first, and the residents who are still free
    are called the remainder.
reference-change-brackets = In 2017 the collapsed scoregroup is an exception: below the PPB, players with different scores are merged into one group of residents. In 2026 every scoregroup has one score.
reference-example-brackets = Player 1 is alone on 3 points and moves down. The next bracket, of 1, 2, 3 and 4, is heterogeneous: 1 is its MDP and the others are residents. Once 1 has been given 2, the remainder is 3 and 4.
reference-words-brackets = bracket, scoregroup, homogeneous, heterogeneous, resident, remainder

reference-summary-floats = Playing someone with fewer points gives you a downfloat, and gives that opponent an upfloat.
reference-detail-floats =
    A player whom a bracket leaves unpaired is its downfloater, and enters the next bracket as a
    moved-down player (MDP). The floats on the pairing cards depend on the scores with which the
    round was paired, not on the result.
    { $edition ->
        [2017] Any round in which you did not play counts as a downfloat too: a bye of any kind, a forfeit won or lost, an absence, or a round before you entered.
       *[2026] A round in which you did not play counts as a downfloat if you had the pairing-allocated bye, or got more points than a loss brings, as with a forfeit win or a half-point bye. A forfeit loss or an absence with no points gives no float.
    }
reference-change-floats = A forfeit loss or an absence with no points is a downfloat in 2017, and no float in 2026.
reference-example-floats =
    Player 3, on 2 points, plays 6, on 1 point: 3 has a downfloat and 6 an upfloat. Player 9 has
    the bye, which is a downfloat. Player 8 is absent and scores nothing,
    { $edition ->
        [2017] which is a downfloat too.
       *[2026] which is no float.
    }
reference-words-floats = float, downfloat, upfloat, downfloater, floater, MDP, moved-down player

reference-summary-bye = When the number of players is odd, the one who is left over at the end sits out and gets the pairing-allocated bye.
reference-detail-bye =
    This bye (PAB) is worth a win, unless the event has set another value. It brings no colour and
    counts as a downfloat. It is not the same as a bye that a player asks for. It need not go to
    the lowest ranked player: it goes to whomever the criteria leave unpaired in the last bracket.
reference-change-bye = The bye itself is the same, and must have one value throughout the event. But 2026 adds two criteria on who gets it: the lowest score, and the fewest unplayed games.
reference-example-bye = In round 1 with seven players the pairs are { $accepted }. Player 7 is left over and has the bye.
reference-words-bye = bye, PAB

reference-summary-colour-preference = Your colours so far decide which colour you should have next, and whether that preference is absolute, strong or mild.
reference-detail-colour-preference =
    The colour difference is your Whites minus your Blacks, in games that were really played. If
    one colour is two or more ahead, you have an absolute preference for the other. The same holds if
    your last two games had one colour. Otherwise, if one colour is one ahead, you have a
    strong preference for the other. If they are level, you have a mild preference for the colour
    that you did not have last. Until you have played, you have no preference, and your opponent's
    is granted.
reference-example-colour-preference = Players 1 and 2 both have one White more. But 2 had White in the last two games, so that preference is absolute and not just strong. Player 3 is level and had Black last. Player 4 has two Whites more.
reference-words-colour-preference = preference, colour preference, colour difference, CD, absolute preference, strong preference, mild preference, mild, strong

reference-summary-topscorers = In the final round, and only then, a topscorer is anyone who has more than half of the points that could have been scored so far.
reference-detail-topscorers =
    Count the rounds already played, not all the rounds. Exactly half is not enough. In a game with
    a topscorer the colour limits may be broken, so that colours do not keep the leaders apart.
reference-example-topscorers = Before the last of nine rounds the most that anyone can have is 8 points. A player on 4.5 is a topscorer; a player on 4 is not.
reference-words-topscorers = topscorer, final round, last round

reference-summary-score-difference = The PSD of a candidate is the list of the score differences of its pairs and downfloaters, from the largest down.
reference-detail-score-difference =
    For a pair, subtract the lower score from the higher. For a downfloater, imagine an opponent
    who has one point less than the lowest player in the bracket. To compare two PSDs, read both
    from the start: at the first place where they differ, the smaller number wins. Never add the
    numbers up.
reference-change-score-difference = The 2026 edition has no PSD. It compares the scores of the downfloaters instead.
reference-example-score-difference = With { $accepted }, the pair has a difference of 0.5 and the downfloater 3 has 1, so the PSD is { $better }. With { $rejected } it is { $worse }, which is worse, because 1 floats.
reference-words-score-difference = PSD, SD, score difference, pairing score difference

reference-summary-round-pairing = Pair the brackets from the top down, until everyone has a legal opponent except at most one player, who has the bye.
reference-detail-round-pairing =
    { $edition ->
        [2017] After each bracket, check that its downfloaters and all the players below can still be paired. If they cannot, this bracket becomes the penultimate pairing bracket (PPB). Pair it again, without the look-ahead, choosing downfloaters who let the round be finished. Those downfloaters and everyone below then make one last bracket, the collapsed last bracket (CLB), in which each player keeps their own score.
       *[2026] Each bracket hands its downfloaters to the next, and the player left over in the last bracket has the bye. No bracket is ever paired twice, because the completion criterion holds in all of them.
    }
    If the round has no legal pairing at all, the (chief) arbiter decides what to do.
reference-change-round-pairing = The PPB and the CLB are gone. In 2026 every bracket must leave the rest pairable, and the lower scoregroups are never merged.
reference-example-round-pairing =
    These four are the last to be paired. { $rejected } would leave 3 and 4, who have met.
    { $edition ->
        [2017] So the upper bracket is the PPB: it is paired again, and both its players float. The CLB of all four gives { $accepted }.
       *[2026] So both 1 and 2 float, and the last bracket gives { $accepted }.
    }
reference-words-round-pairing = round-pairing, complete
reference-collapse-words = PPB, CLB, penultimate pairing bracket, collapsed last bracket, penultimate, collapsed, collapsed scoregroup

## Procedure.

reference-summary-bracket-parameters = M0 is how many players moved down into the bracket, MaxPairs how many pairs it can make, and M1 how many of the moved-down players are paired in it.
reference-detail-bracket-parameters =
    MaxPairs is usually half the players, rounded down, and M1 is usually M0. Both can be smaller:
    because there are too few residents, because some players may not meet, or because the rest of
    the round needs more downfloaters.
    Two MDPs are never paired with each other. When the highest MDP can be paired only at the cost
    of two lower ones, and the number of pairs stays the same, the highest comes first.
reference-change-bracket-parameters = In 2017 M1 is defined as the most MDPs that can be paired. In 2026 it is the number that are paired. We pair both editions in the second way, which differs only in the rare case where pairing the highest MDP costs two lower ones.
reference-example-bracket-parameters = Players 1 and 2 move down, so M0 is 2. Player 2 has met every resident, so M1 is 1. MaxPairs is 2: { $accepted }.
reference-words-bracket-parameters = M0, M1, MaxPairs, parameters

reference-summary-subgroups = Split the bracket into S1 and S2, so that each player of S1 can be given an opponent from S2.
reference-detail-subgroups =
    In a homogeneous bracket S1 has the highest players, one for each pair to be made, and S2 has
    the others. With an odd number, S2 is therefore the larger. In a heterogeneous bracket S1 has
    the M1 moved-down players who are to be paired, and S2 has all the residents. Any other MDPs
    wait in the Limbo: they get no opponent here, and float down again.
reference-example-subgroups = Players 1 and 2 move down, but 2 has met every resident. So S1 is just 1, S2 is 3, 4 and 5, and 2 is in the Limbo. The pairs are { $accepted }.
reference-words-subgroups = S1, S2, Limbo, subgroup

reference-summary-candidate = Match S1 with S2 in order, first with first and second with second; those pairs and the players left over are a candidate.
reference-detail-candidate =
    A candidate is only a proposal until the criteria have judged it. In a heterogeneous bracket it
    has two parts. The MDPs of S1 are matched first, which is the MDP-Pairing. Then the remainder
    is split into its own S1 and S2 and matched in the same way. The parts and the Limbo are always
    judged together.
reference-example-candidate = Seven players have one score. S1 is 1, 2 and 3, and S2 is 4, 5, 6 and 7. The first candidate is { $accepted }, with 7 as its downfloater.
reference-words-candidate = candidate, MDP-Pairing

reference-summary-perfect-candidate = If no criterion has anything against a candidate, it is perfect: accept it and look no further.
reference-detail-perfect-candidate =
    This is only a short cut, since no later candidate could be better. We call a candidate perfect
    when its downfloaters are as few and as well chosen as they can be, and no colour or float
    criterion counts anyone. Many brackets have no perfect candidate.
reference-example-perfect-candidate = The first candidate is { $accepted }. Everyone is paired and gets the colour that they prefer, so it is accepted at once.
reference-words-perfect-candidate = perfect

reference-summary-next-candidate = If a candidate is not perfect, change the subgroups in the set order and judge the candidate that results.
reference-detail-next-candidate =
    You may not pick a change that looks promising: the order of the changes is fixed, so that every
    arbiter reaches the same pairing. Keep a note of the best legal candidate so far, in case none
    is perfect.
reference-example-next-candidate = The first candidate, { $rejected }, denies two players their colour. The next one is { $accepted }, which is perfect.
reference-words-next-candidate = alteration

reference-summary-homogeneous-alterations = In a homogeneous bracket or a remainder, try every transposition of S2 before you exchange players between S1 and S2.
reference-detail-homogeneous-alterations =
    Each exchange starts from the original S1 and S2, not from the result of the exchange before.
    After it, put both subgroups back in rank order, and go through the transpositions of the new S2
    from the beginning.
reference-example-homogeneous-alterations = Player 1 has met both players of S2, so no transposition works. The first exchange swaps 2 and 3, and gives { $accepted }.
reference-words-homogeneous-alterations = homogeneous alterations

reference-summary-heterogeneous-alterations = In a heterogeneous bracket, alter the remainder first, then the opponents of the moved-down players, and last the choice of those players.
reference-detail-heterogeneous-alterations =
    Keep the MDPs' pairs while you try all the transpositions and exchanges of the remainder. Only
    then transpose S2, which gives the MDPs other opponents and leaves a new remainder to work
    through. When those transpositions run out too, and there is a Limbo, put the next set of MDPs
    into S1 and start again with S2 in rank order.
reference-example-heterogeneous-alterations = { $rejected } leaves a remainder of 3 and 4, who have met, and no alteration of it helps. So 1 takes the next opponent, which gives { $accepted }.
reference-words-heterogeneous-alterations = heterogeneous alterations

reference-summary-best-candidate = If no candidate is perfect, take the best one, and of equally good ones the earliest.
reference-detail-best-candidate =
    Compare two candidates on the criteria in their order, and stop at the first on which they
    differ. That criterion decides alone: no number of gains on later ones can make up for it.
reference-example-best-candidate = Three players want White, so every candidate denies somebody. The first candidate, { $accepted }, denies only one player, and so does the next, { $rejected }. The earlier of the two is accepted.
reference-words-best-candidate = best

reference-summary-board-order = Boards are ordered by the score of each pair's higher ranked player, then by the sum of the two scores, then by that player's pairing number.
reference-detail-board-order =
    Higher scores and smaller numbers come first, and the bye is listed last. The order in which the
    pairs were found does not matter.
    { $edition ->
        [2017] In an accelerated round, leave out the virtual points here.
       *[2026] In an accelerated round, the virtual points count here too. This edition only recommends the order, so another one breaks no rule.
    }
reference-change-board-order = The 2017 edition prescribes this order, and the 2026 edition only recommends it. Virtual points count for it in 2026, and not in 2017. Without acceleration the order is the same.
reference-example-board-order = The boards are { $accepted }, in that order. The first two both have a player on 3 points, so the sum decides: 6 points against 5.5.
reference-words-board-order = board, board order

## Absolute criteria and completion.

reference-summary-rematch = Two players who have played each other may not be paired again.
reference-detail-rematch =
    This is an absolute criterion: no gain elsewhere excuses it, not even in the final round. Only a
    game that was played counts. After a forfeit the two may still be paired.
reference-example-rematch = The first candidate, { $rejected }, is illegal, because 1 has met 3. The next one is { $accepted }.
reference-words-rematch = rematch, already met, played twice, same opponent, meet twice

reference-summary-second-bye =
    { $edition ->
        [2017] The pairing-allocated bye may not go to a player who has had it before, or who has won a game by forfeit.
       *[2026] The pairing-allocated bye may not go to a player who has had it before, or who has had the points of a win without playing.
    }
reference-detail-second-bye =
    This is an absolute criterion. A half-point bye, an absence or a forfeit loss does not rule the
    bye out.
    { $edition ->
        [2017] Nor does a full-point bye that the organiser gave.
       *[2026] A forfeit win does, and so does a full-point bye that the organiser gave.
    }
reference-change-second-bye = A full-point bye rules out the pairing-allocated bye in 2026, and not in 2017.
reference-example-second-bye = These three are the last bracket, and 9 has had the bye. { $rejected } would give it to 9 again. The next candidate is { $accepted }, and 8 has the bye.
reference-words-second-bye = second bye, full-point bye, half-point bye, forfeit win

reference-summary-same-absolute-preference = Two players who must both have the same colour may not meet, unless one of them is a topscorer.
reference-detail-same-absolute-preference =
    This is an absolute criterion, and it concerns absolute preferences only. It keeps everyone
    within the colour limits. There are topscorers only in the final round, and one in the pair is
    enough to lift the ban.
reference-example-same-absolute-preference = It is not the final round. Players 1 and 3 must both have Black, so { $rejected } is illegal. The next candidate is { $accepted }.
reference-words-same-absolute-preference = colour clash, same colour

reference-summary-prohibited-pair = Players whom the event keeps apart are treated as if they had already met.
reference-detail-prohibited-pair =
    The Dutch rules have no article for this. An event may announce that certain players will not be
    paired, and its file then lists them. We apply such a ban exactly as the ban on a rematch, and
    cite it under that number.
reference-example-prohibited-pair = The event keeps 1 and 3 apart. So the first candidate, { $rejected }, is illegal, and the next one is { $accepted }.
reference-words-prohibited-pair = prohibited, forbidden, forbidden pair

reference-summary-completion =
    { $edition ->
        [2017] In the penultimate pairing bracket, choose downfloaters with whom the rest of the round can be paired.
       *[2026] In every bracket, choose downfloaters with whom the rest of the round can be paired.
    }
reference-detail-completion =
    Take the downfloaters and all the lower players, and ask only whether some legal pairing of them
    exists, with a legal bye if they are odd in number. Its quality does not matter. This criterion
    outranks all the quality criteria, so it can break up good pairs.
    { $edition ->
        [2017] It applies only after the bracket's first pairing has been found to leave the rest unpairable.
       *[2026] A candidate that fails it is never accepted.
    }
reference-change-completion = In 2017 it applies to one bracket, the PPB, and everything below is then merged. In 2026 it applies to every bracket, and nothing is merged.
reference-example-completion = These four are the last to be paired. The pair { $rejected } is legal, but would leave 3 and 4, who have met. So 1 and 2 both float, and the pairs are { $accepted }.
reference-words-completion = completion

## Quality criteria.

reference-summary-bye-score = The pairing-allocated bye must go to a player with as few points as possible.
reference-detail-bye-score =
    Settle this before you pair the first bracket. Find the lowest score on which some player may
    have the bye while all the others can still be paired. Every bracket must then keep a bye on that
    score possible, even if it has to make fewer pairs. With an even number of players there is
    nothing to do.
reference-change-bye-score = It is new in 2026. In 2017 the bye goes to whoever is left at the end, who may have more points.
reference-example-bye-score = These five are the last to be paired. After { $rejected }, 3 could meet nobody and would have the bye on 1.5 points. A bye on 1 point is possible, so 1 and 2 float. The pairs are { $accepted }, and 5 has the bye.
reference-words-bye-score = bye score, PAB score

reference-summary-most-pairs = Make as many pairs as you can in the bracket, so that as few players as possible float down.
reference-detail-most-pairs =
    This comes before colours and earlier floats. Never send two players down just because one of
    them would not get a preferred colour: if they may legally meet, the pair counts for more.
reference-change-most-pairs = The 2017 edition counts the pairs and the 2026 edition the downfloaters, which comes to the same. In 2026 the bye's score comes before it.
reference-example-most-pairs = After { $rejected }, 2 and 4 cannot meet and would both float. With { $accepted } everyone is paired, which is better.
reference-words-most-pairs = number of pairs, number of downfloaters

reference-summary-pairing-score-difference = Among candidates with equally many pairs, take the one with the smallest PSD.
reference-detail-pairing-score-difference =
    In practice this means: pair the moved-down players, beginning with the highest, and let
    residents float in their place. In a homogeneous bracket it decides nothing. In the collapsed
    last bracket, where residents have different scores, it also keeps the two players of each pair
    close in score.
reference-change-pairing-score-difference = The 2026 edition compares the downfloaters' scores instead. Outside the collapsed last bracket, which 2026 does not have, both give the same order.
reference-example-pairing-score-difference = { $rejected } would send 1 down again, with a PSD of { $worse }. { $accepted } lets 3 float, with { $better }, and wins on the first number.
reference-words-pairing-score-difference = smallest PSD

reference-summary-downfloater-scores = Among candidates with equally many downfloaters, take the one whose downfloaters have the lowest scores.
reference-detail-downfloater-scores =
    List the scores from the highest down, and compare the lists at the first place where they
    differ. In practice this means: pair the moved-down players, beginning with the highest, and let
    residents float in their place. In a homogeneous bracket it decides nothing.
reference-change-downfloater-scores = It takes the place of the PSD of 2017, and puts candidates in the same order, except in 2017's collapsed last bracket.
reference-example-downfloater-scores = { $rejected } would send 1 down again, so its list is { $worse }. { $accepted } lets 3 float, with { $better }, and wins.
reference-words-downfloater-scores = downfloater scores

reference-summary-look-ahead = Choose the downfloaters with whom the next bracket can be paired best.
reference-detail-look-ahead =
    Put a candidate's downfloaters with the next scoregroup, and find the best that this bracket
    could do.
    { $edition ->
        [2017] Count its pairs first, then compare its PSD. Look at that one bracket only. If it is the last, it must be paired to the end, with a legal bye; a candidate that prevents this is the worst. The look-ahead is not used in the PPB or the CLB.
       *[2026] Count its downfloaters first, then compare their scores. Only pairings of it that let the round be completed, with the bye on the lowest possible score, are counted.
    }
    Its colour preferences and earlier floats play no part, except where they make a pair illegal.
reference-change-look-ahead = In 2026 the look-ahead respects completion and the bye's score, and is used wherever another bracket follows.
reference-example-look-ahead = { $rejected } would send 3 down to 4, whom 3 has met, so the next bracket would make no pair. The next candidate sends 2 down, and the pairs are { $accepted }.
reference-words-look-ahead = look-ahead, next bracket, following bracket

reference-summary-bye-unplayed-games = Give the pairing-allocated bye to a player who has missed as few games as possible.
reference-detail-bye-unplayed-games =
    Count every round in which the player did not play: byes, forfeits, absences and rounds before
    entry. The criterion applies when a candidate has just one downfloater, and that player has the
    score on which the bye must fall. That is usually, but not always, in the last bracket.
reference-change-bye-unplayed-games = It is new in 2026.
reference-example-bye-unplayed-games = These three are the last bracket. Player 9 missed a round, and the others have played every game. { $rejected } would give 9 the bye, so { $accepted } is better, and 8 has it.
reference-words-bye-unplayed-games = unplayed, unplayed games

reference-summary-topscorer-colour-difference = In the games of topscorers, let as few players as possible end with a colour difference beyond two.
reference-detail-topscorer-colour-difference =
    It matters only in the final round. Give each pair its colours by the colour rules. Then look at
    both players of each pair that has a topscorer, and count those whose numbers of Whites and
    Blacks would differ by three or more.
reference-example-topscorer-colour-difference = In the last of five rounds all four are topscorers, so 1 may meet 3. But with { $rejected } one of them would have a fourth White against one Black. With { $accepted } nobody does.
reference-words-topscorer-colour-difference = topscorer colour difference

reference-summary-topscorer-colour-run = In the games of topscorers, let as few players as possible have one colour for the third time running.
reference-detail-topscorer-colour-run =
    It matters only in the final round. Give each pair its colours by the colour rules, and look at
    both players of each pair that has a topscorer. Unplayed rounds do not interrupt a run.
reference-example-topscorer-colour-run = In the last of five rounds all four are topscorers, so 1 may meet 3. But with { $rejected } one of them would have a third White in a row. With { $accepted } nobody does.
reference-words-topscorer-colour-run = colour run, three times running

reference-summary-denied-preference = Let as few players as possible go without the colour that they prefer.
reference-detail-denied-preference =
    Each pair in which both want the same colour denies one player, however strong or mild the
    wishes are. Downfloaters are not counted. Count the wishes for White and for Black before you
    start: if they are uneven, some denials may be unavoidable, and no search will remove them.
reference-example-denied-preference = In { $rejected } both players of each pair want the same colour, so two are denied. In { $accepted } nobody is.
reference-words-denied-preference = denied, denied preference

reference-summary-denied-strong-preference = Let as few players as possible go without a colour that they strongly prefer.
reference-detail-denied-strong-preference =
    It decides between candidates that deny equally many players: a mild preference should give way
    rather than a strong one. Count only the denied players whose preference is strong, neither mild
    nor absolute.
reference-example-denied-strong-preference = All four want Black, so two are denied in any case. With { $rejected } one of them has a strong preference. With { $accepted } both have a mild one.
reference-words-denied-strong-preference = denied strong preference

reference-summary-repeated-downfloat =
    { $edition ->
        [2017] Let as few players as possible float down who had a downfloat in the last round.
       *[2026] Let as few residents as possible float down who had a downfloat in the last round.
    }
reference-detail-repeated-downfloat = { reference-who-floats-down } Remember that a bye is a downfloat. The colour criteria come first, so a player may float twice running to save somebody's colour.
reference-who-floats-down =
    { $edition ->
        [2017] A player floats down here if the candidate leaves them unpaired, or gives them an opponent with fewer points.
       *[2026] Count only the residents whom the candidate leaves unpaired, including one who gets the bye. Moved-down players are not counted.
    }
reference-change-repeated-downfloat = The 2026 edition counts residents only. A moved-down player floats down in every candidate, so this changes no pairing outside 2017's collapsed last bracket. Which unplayed rounds are downfloats has changed too.
reference-example-repeated-downfloat = { $rejected } would send 3 down for the second round running. The next candidate, { $accepted }, sends 2 down and is accepted.
reference-words-repeated-downfloat = repeated downfloat, second downfloat

reference-summary-repeated-upfloat = Let as few players as possible float up who had an upfloat in the last round.
reference-detail-repeated-upfloat = { reference-who-floats-up } Repeating last round's downfloat is worse, so that is compared first.
reference-who-floats-up =
    { $edition ->
        [2017] A player floats up here if the candidate gives them an opponent with more points.
       *[2026] The players who float up are the opponents of the moved-down players.
    }
reference-change-repeated-upfloat = The 2026 edition speaks of the opponents of moved-down players. Outside 2017's collapsed last bracket, those are the only players who float up.
reference-example-repeated-upfloat = With { $rejected }, player 2 would float up for the second round running. So 1 takes the next opponent: { $accepted }.
reference-words-repeated-upfloat = repeated upfloat, second upfloat

reference-summary-earlier-downfloat =
    { $edition ->
        [2017] Let as few players as possible float down who had a downfloat two rounds ago.
       *[2026] Let as few residents as possible float down who had a downfloat two rounds ago.
    }
reference-detail-earlier-downfloat = { reference-who-floats-down } { reference-that-one-round }
reference-that-one-round = Look at the round before the last one only, whatever has happened since. Older floats never count.
reference-change-earlier-downfloat = { reference-change-repeated-downfloat }
reference-example-earlier-downfloat = { $rejected } would send 3 down, as two rounds ago. The next candidate, { $accepted }, sends 2 down and is accepted.
reference-words-earlier-downfloat = earlier downfloat

reference-summary-earlier-upfloat = Let as few players as possible float up who had an upfloat two rounds ago.
reference-detail-earlier-upfloat = { reference-who-floats-up } { reference-that-one-round }
reference-change-earlier-upfloat = { reference-change-repeated-upfloat }
reference-example-earlier-upfloat = With { $rejected }, player 2 would float up, as two rounds ago. So 1 takes the next opponent: { $accepted }.
reference-words-earlier-upfloat = earlier upfloat

reference-summary-repeated-downfloat-gap = If players must repeat last round's downfloat, keep their score differences as small as possible.
reference-detail-repeated-downfloat-gap = { reference-downfloat-gaps } { reference-compare-gaps }
reference-downfloat-gaps =
    { $edition ->
        [2017] List everyone who had that downfloat and floats down again.
       *[2026] List the moved-down players who had that downfloat, whether they are paired or in the Limbo.
    }
    For a paired player, write down the difference from the opponent's score. For an unpaired one,
    write down the difference from the lowest score in the bracket, plus one point.
reference-compare-gaps = Sort the list from the largest down. At the first place where two lists differ, the smaller number wins.
reference-change-repeated-downfloat-gap = The 2026 edition lists moved-down players only. This changes no pairing outside 2017's collapsed last bracket.
reference-example-repeated-downfloat-gap = { reference-downfloat-gap-case }
reference-downfloat-gap-case = Players 1 and 2 move down, and only one can meet 3. Player 2 repeats the downfloat either way. With { $rejected }, 2 is in the Limbo and the list is { $worse }. With { $accepted } it is { $better }, which wins.
reference-words-repeated-downfloat-gap = downfloat gap

reference-summary-repeated-upfloat-gap = If players must repeat last round's upfloat, keep their score differences as small as possible.
reference-detail-repeated-upfloat-gap = { reference-upfloat-gaps } { reference-compare-gaps }
reference-upfloat-gaps = For each player who had that upfloat and floats up again, write down the difference from the opponent's score.
reference-change-repeated-upfloat-gap = { reference-change-repeated-upfloat }
reference-example-repeated-upfloat-gap = { reference-upfloat-gap-case }
reference-upfloat-gap-case = Players 1 and 2 move down, so 3 must repeat the upfloat. With { $rejected } the list is { $worse }. With { $accepted } it is { $better }, which wins.
reference-words-repeated-upfloat-gap = upfloat gap

reference-summary-earlier-downfloat-gap = If players must repeat the downfloat of two rounds ago, keep their score differences as small as possible.
reference-detail-earlier-downfloat-gap = { reference-downfloat-gaps } { reference-compare-gaps }
reference-change-earlier-downfloat-gap = { reference-change-repeated-downfloat-gap }
reference-example-earlier-downfloat-gap = { reference-downfloat-gap-case }
reference-words-earlier-downfloat-gap = earlier downfloat gap

reference-summary-earlier-upfloat-gap = If players must repeat the upfloat of two rounds ago, keep their score differences as small as possible.
reference-detail-earlier-upfloat-gap = { reference-upfloat-gaps } { reference-compare-gaps }
reference-change-earlier-upfloat-gap = { reference-change-repeated-upfloat }
reference-example-earlier-upfloat-gap = { reference-upfloat-gap-case }
reference-words-earlier-upfloat-gap = earlier upfloat gap

## The order of candidates.

reference-summary-transposition = A transposition puts S2 in another order, and the orders are tried like words in a dictionary.
reference-detail-transposition =
    Number the players of the bracket, or of the remainder, by rank: these are the bracket sequence
    numbers (BSNs). The first player of S1 keeps the earliest opponent for as long as possible, then
    the second does, and so on, so changes begin at the bottom. The order of those who are left
    without an opponent does not matter.
reference-example-transposition = S1 is 1 and 2. Their opponents are tried in this order: 3 and 4; 3 and 5; 4 and 3; 4 and 5; 5 and 3; 5 and 4. Both have met 3, so the fourth is the first legal one: { $accepted }.
reference-words-transposition = transposition, transpose, BSN

reference-summary-exchange = An exchange swaps players between S1 and S2, and the swaps that disturb the ranking least are tried first.
reference-detail-exchange =
    Number the players by rank, and order the exchanges by four tests in turn. First, swap as few
    players as possible. Second, keep the sum of the numbers that enter S1 as close as possible to
    the sum of those that leave it. Third, prefer to move the lowest ranked player out of S1.
    Fourth, prefer to move the highest ranked player out of S2.
reference-example-exchange = S1 is 1, 2 and 3. The exchanges begin: 3 with 4; 3 with 5; 2 with 4; 3 with 6. Player 1 has met all of S2, so one is needed, and the first gives { $accepted }.
reference-words-exchange = exchange, swap

reference-summary-moved-down-choice = When not all moved-down players can be paired, try those with the highest scores first, and among equals the highest ranked.
reference-detail-moved-down-choice =
    This orders the sets of MDPs that can form S1; the other MDPs are the Limbo. It is the last
    thing to be altered. A later set is taken only if it leads to a better candidate than every
    earlier set does.{ $edition ->
        [2017] {""}
       *[2026] {" "}Only the sets that leave the lowest scores possible in the Limbo are tried at all.
    }
reference-change-moved-down-choice = The 2017 edition describes exchanges between S1 and the Limbo, and the 2026 edition a list of sets of MDPs. The result is the same.
reference-example-moved-down-choice = Players 1 and 2 move down, and only one can meet 3. { $accepted } and { $rejected } are equally good, so the earlier set wins: 1 is paired, and 2 is in the Limbo.
reference-words-moved-down-choice = MDP set, MDP exchange

## Colours.

reference-summary-both-preferences = If the two players want different colours, each gets the one that they want.
reference-detail-both-preferences = If only one of them has a preference, because the other has not played yet, that preference is granted. Colours never change who meets whom at this stage: the pairs are already settled.
reference-example-both-preferences = Player 1 wants White and 2 wants Black, so the game is { $game }.
reference-words-both-preferences = both preferences

reference-summary-stronger-preference = If both want the same colour, the stronger preference gets it.
reference-detail-stronger-preference = Absolute beats strong, and strong beats mild. Two absolute preferences for one colour can meet only in a topscorer's game. Then the player whose colour difference is further from zero gets the colour.
reference-example-stronger-preference = Both want White. The preference of 2 is strong and that of 1 only mild, so the game is { $game }, although 1 ranks higher.
reference-words-stronger-preference = stronger

reference-summary-alternate-colours = If their claims are equal, go back to the last time that the two had different colours, and give each the other colour now.
reference-detail-alternate-colours = Leave out unplayed rounds. Compare the last game of each, then the one before, and so on, even if those games were in different rounds. If one history runs out before they differ, this rule does not decide.
reference-example-alternate-colours = Both mildly prefer White, and their last two games had the same colours. In the game before those, 7 had White and 8 had Black. Now they swap: { $game }.
reference-words-alternate-colours = alternate, alternation

reference-summary-higher-ranked-preference = If the colour histories do not separate them either, the higher ranked player gets the preferred colour.
reference-detail-higher-ranked-preference = The higher ranked player is the one with more points or, on equal points, the smaller pairing number. That player gets the colour that they prefer, which need not be White.
reference-example-higher-ranked-preference = Both want Black, and their histories are the same. Player 3 ranks higher and gets it: { $game }.
reference-words-higher-ranked-preference = higher ranked preference

reference-summary-initial-colour = If neither has played yet, the higher ranked player gets the initial colour on an odd number, and the other colour on an even one.
reference-detail-initial-colour = The initial colour is drawn by lot before round 1. For the number, count down the initial ranking, skipping anyone who has not been in any pairing so far, this round's included. So colours still alternate down the boards when somebody misses round 1.
reference-example-initial-colour = In round 1 White is drawn, and the pairs are { $accepted }. Player 1 has an odd number and gets White. Player 2 has an even one and gets Black: { $game }.
reference-words-initial-colour = initial colour, lot, first round
