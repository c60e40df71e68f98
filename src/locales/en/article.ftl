## The introduction.

article-title = Pairing by hand: { $event }
article-untitled = A Swiss tournament, paired by hand
article-title-round = Pairing round { $round } by hand: { $event }
article-title-complaint = Why { $player } was paired so in round { $round }
article-title-player = How { $player } was paired, round by round
article-title-series = Swiss pairing by hand
article-player = player { $player }
article-byline = By { $author }
article-series = We shall pair { $count } tournaments as an arbiter would with pencil and paper, by the FIDE Dutch rules of { $edition }. Each builds on the one before.
article-part = Tournament { $number }: { $event }
article-part-untitled = Tournament { $number }
article-size =
    This tournament has { $players } players and { $total ->
        [one] one round.
       *[other] { $total } rounds.
    }
article-scope =
    We shall pair { $extent ->
        [one] round { $first }
        [all] every round
       *[some] rounds { $first } to { $last }
    } as an arbiter would with pencil and paper, by the FIDE Dutch rules of { $edition }.
article-departures =
    The event's own pairing departs from those rules in
    { $rounds_count ->
        [one] round { $rounds }.
       *[other] rounds { $rounds }.
    }
    We show where, and go on from the games that were played.
article-purpose =
    A program pairs faster, but it is the arbiter who has to tell a player why, to carry on when the
    computer fails, and to pass the exam.
article-boxes = Each idea is explained once, in a box, when it first matters.
article-own-words = The rules are put in our own words, with the FIDE Handbook's article numbers in brackets.
article-try-first = Each solution is folded away, so that you can pair the round yourself before you look.
article-method = How a round is paired
article-method-cards = Bring each player's pairing card up to date: score, opponents, colours, floats and byes.
article-method-brackets = Group the players by score, and pair the groups from the top down. Whoever is left over in one goes down to the next.
article-method-criteria =
    Hold each proposed set of pairs against the criteria. The absolute ones say what is forbidden.
    The others, in a fixed order, say which of two legal proposals is better.
article-method-colours = When everyone has an opponent, give each pair its colours and its board.
article-notation =
    We write a pair as { $pair } until it has its colours, and then as { $board }: { $white } has White and
    { $black } has Black. { $colours } means White and then Black.

## The players.

article-players = The players
article-numbers-only = The { $count } players go by their pairing numbers, which follow the initial ranking.
article-by-number = From here on the players go by their pairing numbers.
article-column-title = Title
article-column-rating = Rating
article-initial-colour = The initial colour, which is drawn by lot, is { $colour }.
article-scoring = A win scores { $win }, a draw { $draw } and a loss { $loss }.
article-scoring-white = With White, a win scores { $win }, a draw { $draw } and a loss { $loss }.
article-scoring-black = With Black, a win scores { $win }, a draw { $draw } and a loss { $loss }.
article-scoring-bye = The pairing-allocated bye scores { $points }.
article-adjusted = Some scores include points that the arbiter added or took away.

## A round.

article-round = Round { $round }: { $ideas }
article-round-familiar = Round { $round }: nothing new
article-round-unpairable = Round { $round }: no legal pairing exists
article-scoregroup = { $players } on { $score }
article-scoregroups = The scoregroups are { $groups }.
article-reminder = From earlier rounds you will need { $rules }.
article-new = New: { $name } ({ $article })
article-needed = What else you need
article-fold = The solution of round { $round }
article-departure = The event paired this round differently
article-departure-lead = The pairing above is the one that the rules give. It is not the one on record.
article-departure-end = The games were played as recorded, and any later round is paired from them.
article-arbiter-decided = The round is on record as follows, and any later round is paired from it.
article-unplayed = This round has not been played yet, so there are no results.
article-stops = The next round cannot be paired from this record.

## Ideas, as they stand in a list in a heading.

article-name-heterogeneous = a heterogeneous bracket
article-name-remainder = the remainder
article-name-limbo = Limbo
article-name-second-downfloat = a second downfloat
article-name-collapse = a collapsed last bracket
article-name-no-preference = a player with no preference
article-name-mild = mild preferences
article-name-strong = strong preferences
article-name-absolute = absolute preferences
article-short-ranking = the initial ranking
article-short-subgroups = the two subgroups
article-short-bye = the bye
article-short-preferences = colour preferences
article-short-rematch = players who have met
article-short-second-bye = no second bye
article-short-clash = a clash of absolute preferences
article-short-prohibited = players kept apart
article-short-psd = the PSD
article-short-look-ahead = looking ahead
article-short-downfloat = a repeated downfloat
article-short-upfloat = a repeated upfloat
article-short-transposition = a transposition
article-short-exchange = an exchange
article-short-alternation = alternating colours
article-short-earlier-downfloat = an earlier downfloat
article-short-earlier-upfloat = an earlier upfloat
article-short-gap = the size of a repeated float
article-short-topscorers = the topscorers' colours
article-short-bye-score = a low score for the bye
article-short-unplayed = unplayed games
article-short-floaters = the downfloaters' scores
article-short-strong = strong preferences first
article-short-rank = colours by rank
article-short-imperfect = no perfect candidate

## Lessons that the rule reference does not have in this form.

article-lesson-homogeneous = If nobody has come down, all have the same score, and the bracket is called homogeneous.
article-lesson-max-pairs = MaxPairs is the number of pairs that the bracket can make. As a rule it is half the players, rounded down.
article-lesson-halves =
    In a homogeneous bracket S1 is the highest MaxPairs players, and S2 is all the others.{ $edition ->
        [2017] { " " }In the Handbook, N1 is the size of S1.
       *[2026] { "" }
    }
article-lesson-candidate = It is only a proposal until the criteria have judged it.
article-lesson-judging =
    Writing out every candidate is slow, so we take one choice at a time, in that same order. A
    choice is judged by the best candidate that it still allows, keeping the pairs chosen before it.
article-lesson-moved-down = S1 is then those M1 players, and S2 is all the residents.
article-lesson-limbo =
    When M1 is smaller than M0, not every moved-down player can be in S1. The others wait in the
    Limbo, outside both subgroups, and get no opponent in this bracket.
article-lesson-second-downfloat =
    A player in the Limbo floats down a second time in the same round, and may pass through several
    brackets before finding an opponent. The player's score stays as it is, so the gap to that
    opponent grows with each bracket. However far the fall, the card shows one downfloat for the round.
article-lesson-no-preference = Player { $player } has not played a game yet, and so prefers neither colour. Such a player suits any opponent, who simply has the colour that they want.
article-lesson-preference =
    Take player { $player }, whose colours are { $colours }. The colour difference is { $difference }.
    { $case ->
        [mild] The colours are level and the last game was with { $other }, so the preference is for { $colour }, and it is mild.
        [strong] { $other } is one game ahead, so the preference is for { $colour }, and it is strong.
        [ahead] { $other } is at least two games ahead, so the preference is for { $colour }, and it is absolute.
       *[run] But the last two games were both with { $other }, so the preference is for { $colour }, and it is absolute.
    }

## Results and the crosstable.

article-results = Results
article-forfeit = { $result } by forfeit
article-pending = no result yet
article-full-bye = full bye
article-half-bye = half bye
article-absent = absent
article-bye-points =
    { $points ->
        [1] { $bye }, 1 point
       *[other] { $bye }, { $points } points
    }

## The index.

article-index = Index of the rules met
article-index-lead = Each rule is explained in the first of its rounds.
article-column-rounds = Rounds
article-span = { $first } to { $last }
article-round-of = { $round } of tournament { $tournament }

## The end.

article-exercises = Exercises
article-exercise = Exercise { $number }
article-answers = Answers
article-answer = { $pairing }. It turns on { $rule }.
article-conclusion = Conclusion

## The command.

article-page-has-pictures = This format holds its own pictures, so { $option } has no use. Leave it out, or write Markdown.
article-editions = This tournament is under another edition of the rules than the first of the series.
article-editions-fix = Put them all under one with { $option }.
    .site = Put them all under one edition.
article-no-player = This tournament has no player { $player }.
article-no-player-fix = Give a name, or the number that the player has in the pairings.
article-one-event = { $option } is about one tournament, and cannot be used for a series.
