## Standings.

tiebreak-rules = FIDE tie-break rules { $edition }
tiebreak-final = Final standings
tiebreak-after = Standings after round { $round }
tiebreak-titled = { $title }: { $heading }
tiebreak-event =
    { $system ->
        [swiss] A Swiss event
       *[robin] A round robin
    } of { $players } players, under the { $rules }.
tiebreak-listed = The ranking goes by { $list }.
tiebreak-usual-list = The event states no tie-breaks, so this list is swisstrace's own choice.
tiebreak-named = { $code } ({ $name })
tiebreak-score = score
tiebreak-with-forfeits = forfeits as games
tiebreak-with-fore = of Fore Buchholz
tiebreak-with-reverse = reversed
tiebreak-player-named = Player { $player } ({ $name })
tiebreak-no-value = none
tiebreak-column-rank = Rank
tiebreak-column-rating = Rating
tiebreak-column-points = Points
tiebreak-sheet-standings = Standings
tiebreak-sheet-crosstable = Crosstable
tiebreak-cell =
    { $kind ->
        [allocated] bye
        [full] full bye
        [half] half bye
        [free] free
       *[absent] absent
    }
tiebreak-key = In a round's column, { $win } is a win with White against player 5, and { $draw } a draw with Black against player 3.
tiebreak-key-forfeits = { $win } is a win by forfeit against player 4, and { $loss } a loss by forfeit.
tiebreak-key-scoring = A win scores { $win } and a draw { $draw }.
tiebreak-key-bye = A plain bye is the pairing-allocated one, and scores { $points }.
tiebreak-key-encounter = { $code } shows a player's place inside a tied group that direct encounter has split.
tiebreak-key-shared = Players who are level on the whole list share a rank here. If that is so at the end of the event, lots decide between them, unless the event lets ties stand.

## What a reader must know before trusting them.

tiebreak-caution-no-points = The list does not begin with { $points }, so the players are not ranked by score first.
tiebreak-caution-dropped =
    { $cause } So { $codes } { $codes_count ->
        [one] is
       *[other] are
    } left out of the list, as the rules say.
tiebreak-caution-adjustments = Bonuses, penalties and results with a value of their own count in the scores. Where a tie-break uses the points of one round, it takes the usual points of that result.
tiebreak-caution-pending = Round { $round } has a game with no result, so only the rounds before it count.
tiebreak-caution-open = The rules can be read in two ways for some results of this event, such as forfeits. Other programs may give other values of { $codes }.

## The working of one value.

tiebreak-column-opposing = Opponent's score
tiebreak-column-term = Term
tiebreak-column-note = Why
tiebreak-lead-fore = It is the Fore Buchholz that is taken.
tiebreak-lead-line = The line is a score of { $line }.
tiebreak-lead-not-last = The last round is not among these, so Fore Buchholz equals Buchholz here.
tiebreak-note-free = A free round gives no term.
tiebreak-note-no-opponent = There is no opponent, and so no term.
tiebreak-note-forfeit = A forfeit gives no term.
tiebreak-note-no-value = This opponent has no value, and is left out.
tiebreak-note-announced = The list takes a forfeit as a game.
tiebreak-note-robin-forfeit = In a round robin this forfeit is taken as a game ({ $article }).
tiebreak-note-below-line = The opponent is below the line.
tiebreak-note-kind =
    { $kind ->
        [given_bye] A bye that was given
        [forfeit_win] A forfeit win
        [requested_bye] Voluntarily unplayed, and the player came back
        [forfeit_loss] A forfeit loss, so voluntarily unplayed
       *[closing_bye] Voluntarily unplayed, and the player did not come back
    } ({ $article }).
tiebreak-note-dummy = The dummy has the player's own score, { $own } ({ $article }).
tiebreak-note-capped = The dummy would have the player's own { $own }, but is capped at { $limit } ({ $article }).
tiebreak-note-within-cap = The dummy has the player's own { $own }, which is within the cap of { $limit } ({ $article }).
tiebreak-cap-opponent = { $cap }, the scheduled opponent's adjusted score
tiebreak-cap-draws = { $cap }, a draw in every round
tiebreak-note-adjusted =
    Player { $player } has { $real }, but sat out { $rounds_count ->
        [one] round { $rounds } and did not come back. It counts as a draw
       *[other] rounds { $rounds } and did not come back. They count as draws
    }, which makes { $adjusted } ({ $article }).
tiebreak-note-against-draw = With no opponent, the points are compared with a draw.
tiebreak-note-equal-points = Both sides got the same points.
tiebreak-note-unplayed-win = It was not played, but gave the points of a win.
tiebreak-note-was-there = The player did not choose to miss it.
tiebreak-note-voluntary = It is voluntarily unplayed.
tiebreak-note-no-game = No game was played.
tiebreak-term = Round { $round } ({ $result }) gives { $value }.
tiebreak-term-product = That is the opposing score, { $score }, times the round's points, { $points }.
tiebreak-cut-mark = { $value } (cut)
tiebreak-cut-lowest = The lowest term is cut: { $value }, from round { $round } ({ $article }).
tiebreak-cut-voluntary = The lowest term of a voluntarily unplayed round is cut, whatever the others are: { $value }, from round { $round } ({ $article }).
tiebreak-cut-earliest = The earliest score is cut: { $value }, after round { $round }. Its points stay in the later ones ({ $article }).
tiebreak-cut-highest = The highest term is cut: { $value }, from round { $round } ({ $article }).
tiebreak-cut-opponent = The term of the lowest opposing score is cut, and of several such the smallest: { $value }, from round { $round } ({ $article }).
tiebreak-cut-both = Round { $round } has the lowest opposing score, and the smallest term of a voluntarily unplayed round too. So its { $value } is cut ({ $article }).
tiebreak-cut-larger = The lowest opposing score, in round { $lowest }, gives { $lowest_value }. The smallest term of a voluntarily unplayed round, in round { $voluntary }, is { $voluntary_value }. The larger is cut, or the second if they are equal: { $value }, from round { $round } ({ $article }).
tiebreak-cut-again = Now take the terms that are left. { $told }
tiebreak-sum = The sum is { $sum }.
tiebreak-mean = The mean is { $mean }.
tiebreak-mean-rounded = The mean is { $mean }, or { $rounded } as a whole number, a half going up.
tiebreak-performance = The games gave { $score } out of { $games }, which is { $share } per cent. For that the table gives a difference of { $difference }.
tiebreak-perfect = The games gave a score of { $score }. The value is the lowest rating at which the expected points against these opponents reach that score.
tiebreak-perfect-none = The games gave no points, so the value is 800 below the lowest of these ratings.
tiebreak-so = { $code } of player { $player } is { $value }.
tiebreak-nothing-to-average = Nothing is left to take the mean of. The player has no value, and on this tie-break comes after those who have one.

## Direct encounter, and the order.

tiebreak-column-games = Points inside the group
tiebreak-column-sum = Sum
tiebreak-column-best-case = Best case
tiebreak-against = { $points } against { $player }
tiebreak-pass = Direct encounter counts only the games among players { $players } ({ $article }).
tiebreak-pass-large = Direct encounter counts only the games among the { $count } tied players, not all of whom are shown ({ $article }).
tiebreak-pass-forfeit = Forfeits between them are left out ({ $article }).
tiebreak-pass-repeated = Several games of one pair count once, as their mean ({ $article }).
tiebreak-pass-no-games = They have played no game against each other, so it separates nobody.
tiebreak-all-met = All have met, so the sums decide ({ $article }): { $order }.
tiebreak-all-met-equal = All have met, but the sums are equal, so nobody is separated ({ $article }).
tiebreak-robin-unfinished = Not all have met, and in a round robin the sums decide only when they have ({ $article }). So nobody is separated.
tiebreak-not-all-met = Not all have met, so each best case adds a win for every missing game ({ $article }).
tiebreak-leader = Player { $player } has { $sum }, and none of the rest can reach more than { $best }, so { $player } goes ahead of them.
tiebreak-no-leader = Player { $player } has { $sum }, but player { $rival } could reach { $best }, so this pass stops here.
tiebreak-not-needed = Player { $player } is tied with nobody when its turn comes.
tiebreak-has = player { $player } has { $value }
tiebreak-values = { $name }: { $values }.
tiebreak-lower-better = Here the lower goes first.
tiebreak-still-tied = { $players } (still tied)
tiebreak-stay-tied = So { $players } stay tied.
tiebreak-gives-order = That gives the order { $order }.
tiebreak-why-above = Player { $above } ranks above player { $below } on { $name }
tiebreak-why-shared = Players { $players } share a rank
tiebreak-why-lots = The list is used up. If that is so at the end of the event, lots decide between them, unless the event lets ties stand ({ $article }).

## The two editions.

tiebreak-compared = { $heading }, under the rules of { $first } and of { $second }
tiebreak-compared-alike = Both editions give every player the same values and the same rank.
tiebreak-compared-alike-for = Both editions give player { $player } the same values and the same rank.
tiebreak-compared-dummy = The editions part on one point: only 2026 caps the score of the dummy who stands in for an unplayed round ({ $article }).
tiebreak-compared-forfeits = The editions part on forfeits ({ $article }). As swisstrace reads them, 2024 takes every forfeit as a game; 2026 takes none for the ratings, and only forfeit wins for games won and games with Black.
tiebreak-compared-moved =
    { $moved ->
        [0] No rank changes.
        [one] One player's rank changes.
       *[other] The ranks of { $moved } players change.
    }
tiebreak-uncomparable = To compare the editions, give a list whose codes both of them have.

## Faults. Each has its remedy in the message ending in -fix.

tiebreak-unknown = “{ $text }” is not the code of a tie-break for individual events.
tiebreak-modifier = “{ $text }” has a modifier that { $code } does not take, or two that clash.
tiebreak-own = “{ $text }” is a tie-break of the event's own, which swisstrace cannot work out.
tiebreak-own-fix = Give the list without it, and apply it by hand.
tiebreak-list = A list has from 1 to { $most } codes.
tiebreak-list-fix = Write the codes with commas between them, such as PTS,DE,BH/C1.
tiebreak-not-in-edition = { $code } is not in the tie-break rules of { $edition }.
tiebreak-not-in-edition-fix = Take it out of the list, or use the rules of 2026.
tiebreak-round-robin = { $code } cannot be used in a round robin. Everyone meets everyone there, so equal scores have equal Buchholz, and the rules of 2026 bar it.
tiebreak-round-robin-fix = Use another, such as DE, SB or KS.
tiebreak-unrated =
    { $code } needs a rating for every player ({ $article }), but { $others ->
        [0] player { $player } is
        [one] player { $player } and one more are
       *[other] player { $player } and { $others } more are
    } unrated.
tiebreak-unrated-fix = Use another tie-break. If the event announced a rating for unrated players, write it into the file, or give it to standings with --unrated.
    .site = Use another tie-break. If the event announced a rating for unrated players, write it into the file.
tiebreak-no-rounds = No round has all its results yet.
tiebreak-no-rounds-fix = Standings need at least one complete round.
tiebreak-round-open = There are no standings after round { $round }: the results are complete only up to round { $last }.
tiebreak-round-open-fix = Name an earlier round.
tiebreak-no-player = The tournament has no player { $player }.
tiebreak-no-player-fix = Give the player's pairing number.
tiebreak-one-or-two = The working is shown for one player, or for two different ones.
tiebreak-one-or-two-fix = Give one number, or two.

## A round robin that a player has left.

tiebreak-struck-out = Player { $player } withdrew after { $played } of { $scheduled } games. That is less than half, so the player and all those results are left out ({ $article }).
tiebreak-may-have-withdrawn = Player { $player } played only { $played } of { $scheduled } games and forfeited the last, but was still in the event at halfway. All the results are counted. If it was a withdrawal, they should be left out ({ $article }): for that, record the rounds after it as absences.
tiebreak-player-struck = Player { $player } withdrew before completing half of the games, and so is not in the standings.
tiebreak-player-struck-fix = Choose another player.
