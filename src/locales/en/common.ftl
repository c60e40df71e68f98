## How this language is written. A further language needs only a folder like this one.

common-language-name = English
# ltr or rtl
common-direction = ltr
common-digits = 0123456789
common-decimal-sign = .
common-comma = ,{ " " }
common-and = { " " }and{ " " }
common-or = { " " }or{ " " }
common-white = White
common-black = Black

## Headings and labels.

common-player = Player
common-round = Round
common-column-board = Board
common-result = Result
common-score = Score
common-bye = Bye
common-rule = Rule
common-article = Article
common-student = Student
common-paper = Paper
common-player-n = Player { $player }
common-round-n = Round { $round }
common-board-n = Board { $board }
common-question-n = Question { $number }

## Notation. It always runs from left to right, in Latin digits.

# The first player has White.
common-board = { $first }-{ $second }
# A pair with no colours yet.
common-pair = { "{" }{ $first },{ $second }{ "}" }
common-sequence = { "[" }{ $items }]
common-sequence-separator = ,{ " " }
common-white-letter = W
common-black-letter = B

## Errors and output.

common-error = Error:
common-warning = Warning:
common-trace-needs-json = { $option } has no effect without { $json }.
common-print-failed = The output could not be written. { $cause }
common-write-failed = { $file } could not be written. { $cause }
common-write-over-input = { $file } is an input of this command, so it was not overwritten. Choose another name for the output.
common-write-kept = { $file } had other contents. They are kept in { $copy }.
common-write-no-folder = Its folder does not exist. Make the folder, or choose another.
common-write-is-folder = It is a folder. Give the name of a file.
common-write-disk-full = The disk is full. Free some space and try again.
common-write-denied = Writing there is not allowed. Close the file if another program has it open, or choose another place.
common-write-other = The system says: { $error }

## Rounds and rules.

common-round-title = Round { $round }, FIDE Dutch { $edition }
common-named-rule = { $article } ({ $name })

## The short name of each rule, which stands in brackets after its article.

rule-name-initial-ranking = initial ranking
rule-name-rank = ranking for pairing
rule-name-brackets = scoregroups and brackets
rule-name-floats = floats
rule-name-bye = the pairing-allocated bye
rule-name-colour-preference = colour difference and preference
rule-name-topscorers = topscorers
rule-name-score-difference = score differences
rule-name-round-pairing = pairing the whole round
rule-name-bracket-parameters = bracket parameters
rule-name-subgroups = subgroups
rule-name-candidate = building a candidate
rule-name-perfect-candidate = a perfect candidate
rule-name-next-candidate = the next candidate
rule-name-homogeneous-alterations = alterations in a homogeneous bracket or remainder
rule-name-heterogeneous-alterations = alterations in a heterogeneous bracket
rule-name-best-candidate = the best candidate
rule-name-board-order = board order
rule-name-rematch = no rematch
rule-name-second-bye = no bye after a bye or an unplayed win
rule-name-same-absolute-preference = no clash of absolute colour preferences
rule-name-prohibited-pair = no prohibited pair
rule-name-completion = completing the round
rule-name-bye-score = the lowest score for the bye
rule-name-most-pairs = the most pairs
rule-name-pairing-score-difference = the smallest score differences
rule-name-downfloater-scores = the lowest scores for downfloaters
rule-name-look-ahead = the look-ahead to the next bracket
rule-name-bye-unplayed-games = the fewest unplayed games for the bye
rule-name-topscorer-colour-difference = colour differences in topscorers' games
rule-name-topscorer-colour-run = one colour three times running in topscorers' games
rule-name-denied-preference = denied colour preferences
rule-name-denied-strong-preference = denied strong colour preferences
rule-name-repeated-downfloat = repeating last round's downfloat
rule-name-repeated-upfloat = repeating last round's upfloat
rule-name-earlier-downfloat = repeating the downfloat of two rounds ago
rule-name-earlier-upfloat = repeating the upfloat of two rounds ago
rule-name-repeated-downfloat-gap = score differences in repeating last round's downfloat
rule-name-repeated-upfloat-gap = score differences in repeating last round's upfloat
rule-name-earlier-downfloat-gap = score differences in repeating the downfloat of two rounds ago
rule-name-earlier-upfloat-gap = score differences in repeating the upfloat of two rounds ago
rule-name-transposition = the order of transpositions
rule-name-exchange = the order of exchanges
rule-name-moved-down-choice = the choice of moved-down players
rule-name-both-preferences = granting both preferences
rule-name-stronger-preference = the stronger preference
rule-name-alternate-colours = alternating from the last difference in colours
rule-name-higher-ranked-preference = the higher ranked player's preference
rule-name-initial-colour = the initial colour
rule-name-berger-table = the Berger table
