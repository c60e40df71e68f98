## Reading files. Each fault has a cause, and a `-fix` that says what to do.

input-in-file = { $file }: { $cause }
input-at-line = Line { $line }: { $cause }
input-several-faults = { $file } has several faults.
input-more = There are more of these than are shown.
input-more-fix = Deal with those above first.

## The file itself.

input-no-file = There is no such file.
input-no-file-fix = Check its name and its folder.
input-file-misnamed = There is no such file.
input-file-misnamed-fix = Did you mean { $meant }?
input-is-folder = This is a folder.
input-is-folder-fix = Give the name of a file.
input-denied = Reading this file is not allowed.
input-denied-fix = Close it if another program has it open, or use a copy.
input-unreadable = The file could not be read: { $error }.
input-unreadable-fix = Try a copy of it in another folder.
input-too-large = The file is larger than { $most } MB, which is the limit.
input-too-large-fix = Check that it is the right file.
input-too-many-lines = The file has more than { $most } lines, which is the limit.
input-too-many-lines-fix = Check that it is the right file.
input-empty = The file is empty.
input-empty-fix = Check that it is the right file, and that it was saved.
input-not-text =
    { $kind ->
        [office] This is a document or a workbook, not a text file.
        [picture] This is a picture or a PDF, not a text file.
       *[other] This is not a text file.
    }
input-not-text-fix =
    { $kind ->
        [office] Save it as plain text, or a table as XLSX or CSV.
        [picture] Type what it says into a text file.
       *[other] Export the tournament from its program as a FIDE report (TRF), or save the file as plain text.
    }
input-encoding-guessed = The file is not in Unicode, so it was read as { $encoding }.
input-encoding-guessed-fix = If names look wrong, save it as UTF-8.
input-not-a-tournament = This is not a YAML tournament, a TRF file, a list of players, a crosstable or PGN.
input-not-a-tournament-fix = A YAML tournament has a line such as "players: 8". A list of players or a crosstable has a header row with a column called Name.
input-other-subject = This file is an exercise on another subject, and holds no Swiss tournament.
input-other-subject-fix = Use it with show, hint, grade or lint.
input-answer-as-tournament = This file is an answer, not a tournament.
input-answer-as-tournament-fix = Give the tournament first, and the answer after it.
input-tournament-as-answer = This file is a tournament, not an answer.
input-tournament-as-answer-fix = Give the tournament first, and the answer after it.

## YAML.

input-yaml =
    { $problem ->
        [bracket] This list in square brackets is not closed, or a comma is missing or doubled in it.
        [brace] This group in curly brackets is not closed, or a comma is missing in it.
        [quote] This quotation is not closed, or has a backslash in it.
        [colon] This colon stands where no key can end.
        [key] This line has no key.
        [indent] This does not line up with the lines above it.
        [documents] The file holds more than one YAML document.
       *[other] This cannot be read as YAML.
    }
input-yaml-fix =
    { $problem ->
        [bracket] Write it like { $list }.
        [brace] Write it like { $map }.
        [quote] Put a single quotation mark at each end of the text.
        [colon] Start each key on a line of its own, under the key above it. Put quotation marks round a text that has a colon in it.
        [key] Write "key: value", or begin a comment with #.
        [indent] Indent the items of one list alike, and begin each with a dash and a space.
        [documents] Take out the line of three dashes, and keep each document in a file of its own.
       *[other] Put quotation marks round a text that begins with a sign such as *, & or !.
    }
input-yaml-mended = "{ $typed }" is not right as YAML, so it was read as it is shown here.
input-yaml-mended-fix = If that is what you meant, write it so in the file.
input-title-line = This line has no key, so it was taken for a heading and passed over.
input-title-line-fix = If it is a setting, write it as "key: value".
input-too-deep = Lists are nested more than { $most } deep, which is the limit.
input-too-deep-fix = Check that every bracket is closed.
input-too-many-values = The file holds more than { $most } values, or repeats too much through aliases.
input-too-many-values-fix = Check that it is the right file, and write out what its aliases stand for.
input-list-too-long = This list is longer than any round of { $most } players needs.
input-list-too-long-fix = Check that it is the right file.
input-format = "{ $text }" is not the number of a format.
input-format-fix = Write "format: 1".
input-format-later = The file is in format { $text }, and this version of swisstrace reads format 1.
input-format-later-fix = Install a later version.
input-not-a-map = Keys with values are expected here.
input-not-a-map-fix = Write each as "key: value", with a space after the colon.
input-not-a-text = A single value is expected here, not a list.
input-not-a-text-fix = Put quotation marks round a text that has brackets or a colon in it.
input-key-missing = The key { $key } is missing, or has no value.
input-key-missing-fix = Add { $key } with its value.
input-key-repeated = The key "{ $key }" is given twice.
input-key-repeated-fix = Keep only one of them.
input-key-misspelt = There is no key "{ $key }".
input-key-misspelt-fix = Did you mean { $meant }?
input-key-unknown = There is no key "{ $key }".
input-key-unknown-fix = The keys here are: { $known }.
input-key-unspaced = "{ $key }" has no space after its colon.
input-key-unspaced-fix = Put a space between the colon and the value.
input-key-stray = "{ $key }" is no known key, and has no value.
input-key-stray-fix = If it belongs to the text before it, put quotation marks round the whole text.

## Values.

input-number = "{ $text }" is not a whole number.
input-number-fix = Write it in digits.
input-round = "{ $text }" is not a number of a round.
input-round-fix = Write a number from 1 to { $most }.
input-score = "{ $text }" is not a number of points.
input-score-fix = Write it like 2, 2.5 or 2½, with at most two decimals.
input-colour = "{ $text }" is not a colour.
input-colour-fix = Write white or black.
input-rating = "{ $text }" is not a rating.
input-rating-fix = Write a whole number such as 1850, or nothing for an unrated player.
input-rules = "{ $text }" is not an edition of the rules.
input-rules-fix = Write 2017 or 2026.
input-range = "{ $text }" is not a range.
input-range-fix = Write one number, or the first and the last like { $range }.

## Players.

input-players = "{ $text }" is neither a number of players nor a list of them.
input-players-fix = Write "players: 8", or put each player on a line that begins with a dash.
input-no-players = The tournament has no players.
input-no-players-fix = Add them, or check that the file is complete.
input-too-many-players = There are more than { $most } players, which is the limit.
input-too-many-players-fix = Check the number, or split the event into sections.
input-number-out-of-range = { $player } cannot be a pairing number.
input-number-out-of-range-fix = Number the players from 1 to at most { $most }.
input-number-twice = Two players have the number { $player }.
input-number-twice-fix = Give each player a number of their own.
input-number-missing = This player has no pairing number, though others have.
input-number-missing-fix = Number all the players, or none to have them ranked by rating.
input-ranking = "{ $text }" is not a way to rank the players.
input-ranking-fix = Write "rating", or "listed" to keep the order of the list.
input-ranked-by-name = No player has a rating, so they were numbered by title and name, not in the order of the list.
input-ranked-by-name-fix = To keep the order of the list, give the players pairing numbers.
input-name-repeated = A player with this name and rating is listed already.
input-name-repeated-fix = If they are the same person, take one out.
input-player-unclear = In "{ $text }" it is not clear what is the name and what is the rating.
input-player-unclear-fix = Write only the name and then the rating, or write the player like { $player }.
input-name-number = The number in "{ $name }" was taken as part of the name, not as a rating.
input-name-number-fix = If it is the rating, take it out of the name and give it separately.
input-name-split = The comma makes two players of "{ $text }".
input-name-split-fix = If this is one player, put quotation marks round the whole. If they are two, put each on a line of its own.
input-list-renumbered = The number that begins "{ $text }" is not the pairing number that this player was given.
input-list-renumbered-fix = To number the players in the order of the list, add "{ $line }".
input-title-unknown = "{ $title }" is not a FIDE title, so it does not count in the initial ranking.
input-title-unknown-fix = Those that count are GM, IM, WGM, FM, WIM, CM, WFM and WCM.
input-unknown-player = There is no player { $player }.
input-unknown-player-fix = Correct the number, or add the player to the list.
input-not-one-player = "{ $text }" is not one player.
input-not-one-player-fix = Write one pairing number or one name.
input-name-misspelt = No player is called "{ $text }".
input-name-misspelt-fix = Did you mean { $name }?
input-name-unknown = "{ $text }" is neither a player's name nor a known word.
input-name-unknown-fix = Write the name as the tournament has it, or use the pairing number.
input-word-unknown = "{ $text }" is not understood here.
input-word-unknown-fix = Write players by their pairing numbers, a board like { $board } and a bye like "{ $bye }".
input-name-shared = "{ $text }" could be any of the players { $players }.
input-name-shared-fix = Write the whole name, or the pairing number.
input-coming-or-going = This does not say which player and which round.
input-coming-or-going-fix = Write a late entry like { $late } and a withdrawal like { $gone }.
input-listed-twice = Player { $player } is in this list twice.
input-listed-twice-fix = Keep one entry. In single rounds that the player missed, write "absent" after the number.

## Rounds.

input-rounds = The key rounds holds the games of each round, as a list.
input-rounds-fix = For the length of the tournament, write total_rounds. Put each round's games on a line that begins with a dash.
input-round-skipped = Round { $round } is missing or given twice.
input-round-skipped-fix = Give every round once, from round 1 on.
input-too-many-rounds = There are more than { $most } rounds, which is the limit.
input-too-many-rounds-fix = Check the number of rounds.
input-more-rounds = { $recorded } rounds are recorded, but the total is given as { $total }.
input-more-rounds-fix = Correct the total number of rounds.
input-game = "{ $text }" is neither a game nor a bye.
input-game-fix = Write White, Black and the result like "{ $game }", a forfeit like "{ $forfeit }" and a bye like "{ $bye }".
input-board = "{ $text }" is neither a board nor a bye.
input-board-fix = Write White and Black like { $board } and a bye like "{ $bye }", with commas between the boards.
input-no-pairings = The answer has no pairing.
input-no-pairings-fix = Write one board on each line, like { $board }, or a line such as "{ $line }".
input-loose-players = "{ $text }" does not show who plays whom.
input-loose-players-fix = Join the players of each board like { $board }, and write each bye like "{ $bye }".
input-title-or-board = "{ $text }" cannot be read as a board, but seems to name players whom the answer leaves out.
input-title-or-board-fix = Write a board like { $board } and a bye like "{ $bye }". If the line is a title, begin it with #.
input-title-passed = "{ $text }" was taken for a title and passed over.
input-title-passed-fix = If it is part of the pairing, write a board like { $board } and a bye like "{ $bye }".
input-title-black = "{ $text }" was taken for a title, so the first player of each board has White.
input-title-black-fix = If Black comes first, put a line with only the words "Black White" above the boards.
input-words-passed = "{ $text }" is neither a board nor a bye, and was passed over.
input-time-passed = "{ $text }" was taken for the time or the sender of a message, and passed over.
input-mail-line =
    This line was passed over as { $kind ->
        [header] the header of an e-mail
        [quoted] a quotation from another message
       *[signature] closing words or a signature
    }.
input-mail-lines =
    Lines { $first } to { $last } were passed over as { $kind ->
        [header] the header of an e-mail
        [quoted] a quotation from another message
       *[signature] closing words or a signature
    }.
input-words-passed-fix = If it changes the answer, write the boards themselves, each on a line of its own.
input-time-passed-fix = { input-words-passed-fix }
input-mail-line-fix = { input-words-passed-fix }
input-mail-lines-fix = { input-words-passed-fix }
input-comment-passed = "{ $text }" may be a board, but was taken for a comment and passed over.
input-comment-passed-fix = If it is part of the pairing, take the # out.
input-row-disagrees = In the row "{ $text }", the names and the pairing numbers are not those of the same players.
input-row-disagrees-fix = Correct the names or the numbers.
input-round-implied = "{ $text }" names a round that is over, so the answer was taken to be for round { $round }.
input-round-implied-fix = If it is for another, write the round that you paired like "Round 4".
input-round-doubted = "{ $text }" speaks of results, but round { $round } was taken to be the one that was paired.
input-round-doubted-fix = If it is another, write the round that you paired like "Round 4".
input-no-question = There is no question { $number }.
input-no-question-fix = Begin each reply with the number of its question.
input-no-reply = "{ $text }" is no reply to a question, and was passed over.
input-no-reply-fix = If it is one, begin it with the number of its question and a colon.
input-not-asked = This reply has something that question { $number } does not ask for, and that is not marked.
input-not-asked-fix = See that it stands under the right number.
input-round-unread = It is not clear which round "{ $text }" means.
input-round-unread-fix = Write the round that you paired like "Round 4". If the line is only a title, begin it with #.
input-two-rounds = This line names a different round from the one above it.
input-two-rounds-fix = Name only the round that you paired.
input-twice-in-round = Player { $player } appears twice in round { $round }.
input-twice-in-round-fix = Correct one of the two entries.
input-more-than-a-point = In round { $round }, the game { $pair } gives its players more than one win between them.
input-more-than-a-point-fix = Correct the result. A draw is ½-½.
input-game-without-colours = In round { $round }, the game { $pair } was played but has no colours.
input-game-without-colours-fix = Say who had White. Only a forfeit can do without colours.
input-both-lost = This was read as a played game that both players lost.
input-both-lost-fix = If neither came, write "{ $forfeit }" for the result. If they did play, write "{ $played }".
input-left-out =
    { $count ->
        [one] Round { $round } leaves out player { $players }.
       *[other] Round { $round } leaves out { $count } players, starting with { $players }.
    }
input-left-out-fix = Add what is missing. For a player who was not paired, write "{ $example }", or use late_entries or withdrawals.
input-not-entered = Player { $player } is paired in round { $round }, before entering or after withdrawing.
input-not-entered-fix = Correct the round, or the player's entry under late_entries or withdrawals.
input-announced = Only byes and absences can be announced, each under its round.
input-announced-fix = Write them like "{ $line }".
input-bye-preassigned = Player { $player } already has the pairing-allocated bye of round { $round }, and is left out of its pairing.
input-bye-preassigned-fix = Take the bye out if the rules should choose who gets it.
input-colour-assumed = No initial colour is given, so it is taken to be White.
input-colour-assumed-fix = Add "initial_colour: white" or "initial_colour: black".

## Special terms.

input-scoring = The points for a win, a draw and a loss cannot be read, or do not fall in that order.
input-scoring-fix = Give all three, such as { $points }, with a win worth more than a loss.
input-acceleration = "{ $text }" is not a kind of acceleration.
input-acceleration-fix = Write baku, or list the virtual points like { $grant }.
input-too-many-grants = Virtual points are given to the same players and rounds over and over.
input-too-many-grants-fix = Give each player's virtual points for each round once.
input-prohibition = This is not one pair or one group of players.
input-prohibition-fix = List the pairs like { $pairs }. Write a group of whom no two may meet like { $group }.

## The round to pair.

input-total-missing =
    { $kind ->
        [trf] The total number of rounds (XXR or 142) is missing, and the last round has rules of its own.
       *[other] The total number of rounds is missing, and the last round has rules of its own.
    }
input-total-missing-fix =
    { $kind ->
        [trf] Give it with { $option }, or add a line such as "XXR 9".
        [yaml] Give it with { $option }, or add a line such as "total_rounds: 9".
        [csv] Give it with { $option }.
       *[other] State it in the file.
    }
    .site = Fill in “Number of rounds” under the file, or state it in the file.
input-exercise-dropped = Only the tournament is converted. What makes it an exercise is left out: { $keys }.
input-exercise-dropped-fix = Keep the original file, or copy those lines into a YAML result.
input-total-inferred = The total number of rounds is missing, so round { $total } is taken to be the last.
input-total-inferred-fix = If there were more, give the number with { $option }.
    .site = If there were more, fill in “Number of rounds” under the file.
input-finished =
    { $kind ->
        [trf]
            { $total ->
                [1] All the rounds announced in XXR or 142 have been played: there is only one.
               *[other] All { $total } rounds announced in XXR or 142 have been played.
            }
       *[other]
            { $total ->
                [1] The tournament's only round has been played.
               *[other] All { $total } rounds have been played.
            }
    }
input-finished-fix = Choose a recorded round with { $round }, or raise the total with { $total }.
    .site = Ask about a recorded round, or give a larger “Number of rounds” under the file.
input-past-the-end = There is no round { $round }: the last is round { $total }.
input-past-the-end-fix = Choose an earlier round.
input-not-reached = Round { $round } cannot be paired yet: the next is round { $next }.
input-not-reached-fix = Choose that round or an earlier one, or add the rounds that are missing.
input-no-result = In round { $round }, the game { $board } has no result.
input-no-result-fix = Enter every result first. For an adjourned game write "adjourned", or in TRF a draw. For that round's own pairing, use { $option }.
    .site = Enter every result first. For an adjourned game write "adjourned", or in TRF a draw.

## Lists of players.

input-csv-no-ratings = No column of ratings was found.
input-csv-no-ratings-fix = If there is one, call it Rating.
input-csv-renumbered = The players were numbered by rating, which is not the order of the numbers in this list.
input-csv-renumbered-fix = If those are the pairing numbers, call their column "Pairing number".
input-csv-extra-cells = This row has more cells than the header.
input-csv-extra-cells-fix = Put quotation marks round a name that has the separator "{ $separator }" in it.
input-csv-no-name = This row has no name.
input-csv-no-name-fix = Add the name, or take the row out.
input-csv-too-wide = The list has more than { $cells } cells, or a row of more than { $most } kB, which are the limits.
input-csv-too-wide-fix = Keep only the columns with names, ratings and titles.
input-csv-open-quote = A quotation mark in this row is not closed, so the rows after it would become part of the name.
input-csv-open-quote-fix = Close the quotation, or take the mark out.
input-csv-summary = This row sums up the others, so it was not taken for a player.
input-csv-summary-fix = If it is a player, add the first name.

## A table in a spreadsheet's file.

input-sheet-too-large = This table is too large. It may have { $rows } rows and { $columns } columns.
input-sheet-too-large-fix = Copy only the rows and columns that are needed into a new file.
input-workbook-damaged = This workbook is damaged.
input-workbook-damaged-fix = Open it in a spreadsheet and save it again, as XLSX or CSV.
input-worksheet-unread = The worksheet “{ $name }” was not read.
input-worksheet-unread-fix = If its rows should count, move them under the others.
input-above-header = This row stands above the headings, and was not read.
input-above-header-fix = If it should count, move it under them.
input-archive-damaged = This file is damaged, or is locked with a password.
input-archive-damaged-fix = Save or download it again.
input-archive-too-large = This file unpacks to more than { $most } MB.
input-archive-too-large-fix = Unpack it yourself, and give only what is needed.
