## What the subjects that are calculations share.

calculation-rules-ratings = FIDE ratings
calculation-rules-norms = FIDE title norms
calculation-rules-round-robin = Berger tables
calculation-rules-prizes = Prize money
calculation-rules-time-controls = Time controls
calculation-round = round { $round }
calculation-player = player { $player }

## The question that each step answers.

calculation-ask-expected = What is the player's expected score in each game that counts, in the order of the rounds?
calculation-ask-sum = What is the score less the sum of the expected scores?
calculation-ask-k = What is K?
calculation-ask-change = By how much does the rating change?
calculation-ask-rating = Which rating is published? Write 0 for none.
calculation-ask-games = How many games count?
calculation-ask-average = Which average rating of the opponents do the rules take?
calculation-ask-percentage = Which score, in per cent, do the rules take?
calculation-ask-ignored = The games of which rounds must be ignored, if any?
calculation-ask-federations = From how many federations, besides the player's own, do the opponents come?
calculation-ask-holders = How many of the games are against holders of a title that counts?
calculation-ask-required = How many of the games are against holders of this title or a higher one?
calculation-ask-performance = What is the performance rating?
calculation-ask-norm = Is it a norm?
calculation-ask-needed = Which is the least result that gives the norm?
calculation-ask-shares = What is the share of each tied group that has prize money, from the top?
calculation-ask-amounts = What does each player get, from the first place down?
calculation-ask-minutes = How many minutes has a player for 60 moves?
calculation-ask-kind = What kind of game is it?
calculation-ask-rated = Can the game be rated?
calculation-ask-first_round = In which round do they meet first?
calculation-ask-second_round = In which round do they meet again?
calculation-ask-white = Who has White when they meet first?
calculation-ask-group = Which other numbers are in that group?
calculation-ask-opponents = Whom does that number meet in the last three rounds, in their order?
calculation-ask-played = How many games did the player who left complete?
calculation-ask-stand = Do that player's results stay in the standings?
calculation-ask-totals = How many points has each of the others, in the order of their numbers?

## How to answer.

calculation-template = Each step earns marks. { $steps }
calculation-typing = Type these in order, with semicolons between them and { $gap } for any that you leave out: { $steps }. For example: { $example }
calculation-type-numbers = Type the numbers, with spaces between them.

## Marking and hints.

calculation-wrong = { $label }: you gave { $given }, and the right answer is { $right }
calculation-wrong-list = { $label }: not all is right
calculation-wrong-part = For { $part } you gave { $given }; it is { $right }.
calculation-follows = It does follow from your earlier working.
calculation-from-yours = Your own earlier figures would have given { $value }.
calculation-no-working = You left out steps that lead to this one. Had they been given and right, they would have kept their marks.
calculation-missing = Not answered: { $steps }
calculation-not-it = That is not right.
calculation-look-again = Look again at { $parts }.
calculation-length =
    There { $count ->
        [one] is one number
       *[other] are { $count } numbers
    } to give: for { $parts }.
calculation-hint-wrong = Your first slip is at this step, or in what leads to it. { $question }
calculation-hint-next = Take this step next. { $question }

## Refusals.

calculation-unknown-rule = “{ $text }” is not a rule of this subject ({ $family }). Its rules are { $known }.
calculation-other-kind = { $topic } is not tested by that kind of question. Choose { $kinds }.
calculation-no-single-round = This exercise has no round to pair, so it cannot name one.
calculation-no-single-round-fix = Leave the round out.
calculation-options-unused = This subject has no editions, and its exercises give their own number of rounds.
calculation-options-unused-fix = The edition or the number of rounds that you gave is not used.
