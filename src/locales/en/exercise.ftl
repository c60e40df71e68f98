## Faults in an exercise or an answer. Each has its remedy in the message ending in -fix.

exercise-article = “{ $text }” is not an article of the { $edition } rules.
exercise-article-fix = Write each article as the Handbook numbers it, with commas between them: [C.12, E.3] for 2017, or [C14, 5.2.3] for 2026.
exercise-card-entry = “{ $text }” cannot stand in this place on a pairing card.
exercise-card-entry-fix =
    { $column ->
        [score] Write the score as a number, such as 2.5.
        [difference] Write the colour difference as a whole number, such as +1, 0 or -2.
       *[other] Write a number.
    }
exercise-column = A pairing card has no column “{ $text }”.
exercise-column-fix = Choose from { $known }.
exercise-difficulty = “{ $text }” is not a difficulty.
exercise-difficulty-fix = Write easy, medium or hard.
exercise-kind = “{ $text }” is not a kind of question.
exercise-subject = “{ $text }” is not a subject.
exercise-choices = Write { $known }.
exercise-unknown-article = “{ $text }” is not an article of this subject ({ $rules }).
exercise-unknown-article-fix = Write each article as the command swisstrace rule gives it.
    .site = Write each article as the page “Rules” gives it.
exercise-marks = “{ $text }” is not a number of marks.
exercise-marks-fix = Write a number that is not negative, with at most two decimals.
exercise-no-board-marks = This rubric gives no marks for a board, so a wrong pair could cost nothing.
exercise-no-board-marks-fix = Give board a value above zero.
exercise-not-one-pair = “{ $text }” is not one pair or one bye.
exercise-not-one-pair-fix = Write a pair as 2-4, or a bye as 6 bye.
exercise-pass = “{ $text }” is not a pass mark.
exercise-pass-fix = Write it in per cent, such as 80.
exercise-scheme = “{ $text }” is not a scheme of marking.
exercise-player = The tournament has no player { $player }.
exercise-player-fix = Name only its players, or leave the list out to ask for every card.
exercise-question-bare = This kind of question needs more than its name.
exercise-question-bare-fix = Write it with kind, and with published for spot_error or pair for why_not.
exercise-seed = “{ $text }” is not a seed.
exercise-seed-fix = Write a whole number, or leave the line out.

## The comments of a blank answer.

exercise-template-pair = Pair round { $round }. List the boards with White first, and then any bye:
exercise-template-optional = Working is optional.
exercise-template-paid = Working earns marks.
exercise-template-working =
    { $worth } Copy the block below for each bracket. Under rejected and colours, give
    each pair with its article: { "{" }11-22: article, 33-44: article{ "}" }
exercise-template-cards =
    Fill in the cards as they stand before round { $round }. For a preference write W, B or none;
    for its strength absolute, strong or mild; for a float down, up or none.
exercise-template-spot =
    Give the pair or the player with the first error in the published pairing of round { $round },
    and the article that it breaks. If there is no error, write none as the article.
exercise-key-note = Question { $number }: { $note }
exercise-template-why-not = Give the article that rules it out. If nothing does, write none.

## The questions.

exercise-ask-pair = Pair round { $round }, with colours.
exercise-ask-pair-in-order = Pair round { $round }, with colours and in board order.
exercise-ask-with-working = { $pairing } { $working }
exercise-ask-working = Working earns marks. For each bracket give its players, S1 and S2, the pairs that you reject with their articles, and its result. For each board give the article that decides its colours.
exercise-ask-all-cards = Fill in every pairing card as it stands before round { $round }: { $columns }.
exercise-ask-cards =
    { $players_count ->
        [one] Fill in the pairing card of player { $players } as it stands
       *[other] Fill in the pairing cards of players { $players } as they stand
    } before round { $round }: { $columns }.
exercise-ask-spot = This pairing of round { $round } was published, with White first. Which pair or bye is the first error, and which article does it break?
exercise-ask-why-not = Player { $player } asks: “Why do I not play { $other } in round { $round }?” Answer with the article that decides it.
exercise-ask-why-no-bye = Player { $player } asks: “Why do I not get the bye in round { $round }?” Answer with the article that decides it.
exercise-accepted = Citing { $articles } earns full marks too.
exercise-ask-column =
    { $column ->
        [score] score
        [difference] colour difference
        [prefers] preferred colour
        [strength] strength of preference
        [float] float in the last round
       *[earlier_float] float two rounds ago
    }

## Each kind of question, and each field and word that a page or a paper shows, by its key.

exercise-name-pair = Pair a round
exercise-name-cards = Fill in the cards
exercise-name-spot_error = Spot the error
exercise-name-why_not = Answer “why not?”
exercise-name-choice = Multiple choice
exercise-name-written = Written
exercise-field-choice = Choice
exercise-field-words = Answer
exercise-field-score = Score
exercise-field-difference = Colour difference
exercise-field-prefers = Preferred colour
exercise-field-strength = Strength of preference
exercise-field-float = Float last round
exercise-field-wrong = Wrong pair or bye
exercise-field-article = Article
exercise-field-earlier_float = Float two rounds ago
exercise-field-bracket = The bracket's players
exercise-field-s1 = S1
exercise-field-s2 = S2
exercise-field-limbo = Limbo
exercise-field-rejected = Rejected pairs, each with its article
exercise-field-pairs = Accepted pairs
exercise-field-downfloaters = Left over
exercise-field-remainder = The players, if this is a remainder
exercise-field-colours = Colours: each board with the article that decides
exercise-reason-unfinished = In “{ $text }”, a pair has no article.
exercise-reason-unfinished-fix = Give each pair with its article, as in 2-7 C1, with commas between them.
exercise-word-white = White
exercise-word-black = Black
exercise-word-absolute = absolute
exercise-word-strong = strong
exercise-word-mild = mild
exercise-word-down = ↓ down
exercise-word-up = ↑ up
exercise-word-none = none

## A reply in one cell of a sheet.

exercise-type-boards = The boards in order, White first, and then the bye: { $example }
exercise-type-error = The wrong board and the article: { $example }
exercise-type-article = The article: { $example }
exercise-type-cards = The { $columns } of each player in turn, with semicolons between the players: { $example }. For an entry that was left blank, { $gap }
exercise-type-marks = The marks that you give, up to { $most }
exercise-type-plain = The letters that were chosen
exercise-cell-date = The cell holds the date “{ $text }”. A spreadsheet makes a date of what looks like one.
exercise-cell-date-fix = Format the column as text, and type the answer again.

## An exercise in a link.

exercise-link-damaged = This link is incomplete, or has been changed.
exercise-link-damaged-fix = Copy the whole of it, or ask for it again.
exercise-link-later = A later version of swisstrace made this link.
exercise-link-later-fix = Open it with that version.
exercise-link-too-large = The exercise in this link is too large.
exercise-link-too-large-fix = Ask for its file.
