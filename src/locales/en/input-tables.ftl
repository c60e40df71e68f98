## Lists, crosstables and PGN. Each fault has its remedy in the message ending in -fix.

input-event-round-robin = This is a round robin, and swisstrace pairs Swiss tournaments only.
input-event-round-robin-fix = Its standings can still be worked out.
input-event-dated = The file does not name its rules. By its date, { $date }, those of { $edition } were taken.
input-event-undated = The file has neither its rules nor a date, so the rules of { $edition } were taken.
input-event-dated-fix = To choose the edition, use { $option }.
    .site = You can choose the “Edition of the rules” under the file.
input-event-undated-fix = { input-event-dated-fix }
    .site = You can choose the “Edition of the rules” under the file.
input-event-colour = Going by round 1, the initial colour was taken to be { $colour }.
input-event-colour-fix = To state another, convert the file to YAML.
input-event-numbers = The file has no pairing numbers, so the players were numbered by rating, title and name.
input-event-numbers-fix = If the event had other numbers, right rounds will seem wrong. A starting rank crosstable or a TRF file has the real ones.
input-event-numbers-by-round = The file has no pairing numbers, so the players were numbered by rating. Those who are unrated or equally rated were put in the order that fits round 1.
input-event-numbers-by-round-fix = { input-event-numbers-fix }
input-event-berger-numbers = The file has no pairing numbers. Its rounds follow the Berger table, so it was taken for a round robin and numbered by that table.
input-event-berger-numbers-fix = If it is a Swiss, use its starting rank crosstable or its TRF file.
input-event-national = The national rating was used for { $names }, since the file gives no FIDE rating.
input-event-national-fix = If it should not count, take that column out.
input-event-title-in-name = "{ $title }" beside this name was taken for a title, and so was any title beside another name.
input-event-title-in-name-fix = If these are initials, write them with full stops.
input-event-value = "{ $text }" is not understood, and was passed over.
input-event-value-fix = Correct it if it matters. Later values of this kind are not reported.
input-event-byes = In round { $round }, several players have a point without a game. The pairing-allocated bye was taken to be that of { $name }, with a full-point bye for { $others }.
input-event-byes-fix = In a table, write F for each full-point bye. Or convert the file to YAML and correct it there.
input-event-absent-last = The last round was missed by { $names }. Nothing in the file says who has withdrawn, so nobody is left out of round { $round } for that.
input-event-absent-last-fix = To leave a player out, write 0 in a table's column for that round, or convert the file to YAML and add the withdrawal.

## Tables.

input-table-columns = Not every column was read. Passed over: { $columns }.
input-table-columns-fix = If one of them holds ratings or pairing numbers, call it Rating or SNo. If it says who does not play, take those rows out, or give the bye in a column for the round.
input-table-unheaded = column { $number }
input-table-row = This row was not taken for a player, and was passed over.
input-table-row-fix = If it is a player, fill in the other cells. If it begins another section, put each section in a file of its own.
input-table-bare-names = A row with nothing but a name was taken for an unrated player: { $names }.
input-table-bare-names-fix = If it is a heading or a note, take the row out.
input-table-numbers-kept = The numbers in this list were taken as the pairing numbers, though they are not in the order of the ratings.
input-table-numbers-kept-fix = To have the players ranked by rating, take that column out.
input-table-no-rounds = The table has points but no rounds, so it was read as a list of players before round 1.
input-table-no-rounds-fix = Use the crosstable, which has a column for each round.
input-table-spaces = Only spaces part the columns, so it is not certain where a name ends.
input-table-spaces-fix = Check the names, or save the table as XLSX or CSV.
input-table-spaced-row = The words of this row do not fit the headings.
input-table-spaced-row-fix = Correct the row, or save the table as XLSX or CSV.
input-table-cell = "{ $text }" is neither a game nor a bye.
input-table-cell-fix = Write the opponent, the colour and the result like { $game }, or like { $forfeit } for a forfeit. With no opponent, write { $bye }, { $half } or { $absent }.
input-table-bye = A point without an opponent was read as the pairing-allocated bye.
input-table-bye-fix = If one of these is a full-point bye that was asked for, write F there.
input-table-zeros = Nobody has a game or a point from round { $round } on, so those rounds were taken as not yet paired.
input-table-zeros-fix = Leave the cells of those who will play empty.
input-table-grid = This grid of a round robin has neither rounds nor colours. They were taken from the Berger table, by the numbers of the rows, so they cannot be checked.
input-table-grid-fix = Unless those numbers are the ones that were drawn, use no tie-break that depends on colours or rounds.
input-table-scoring = To fit the column of points, the scoring was taken to be { $points }, with { $bye } for the pairing-allocated bye.
input-table-scoring-fix = If that is wrong, correct the points, or take their column out.
input-table-points = The points of { $name } are given as { $stated }, but the results give { $total }. The results were used.
input-table-points-fix = Correct the row. For a bonus or a penalty, convert the file to YAML and add it there.

## PGN.

input-pgn-tag = This tag cannot be read.
input-pgn-no-player = This game does not name its players.
input-pgn-tag-fix = Write each tag like { $tag }, and check that the file is complete.
input-pgn-no-player-fix = { input-pgn-tag-fix }
input-pgn-no-round = This game does not say which round it belongs to.
input-pgn-no-round-fix = Give every game a tag like { $tag }, with a number from 1 to 99.
input-pgn-round-missing = The file has no game of round { $round }, and the later rounds depend on it.
input-pgn-round-missing-fix = Put the games of all the rounds into one file.
input-pgn-result = "{ $text }" is not a result.
input-pgn-result-fix = Write { $results }.
input-pgn-twice = { $name } appears twice in round { $round }.
input-pgn-twice-fix = Correct the round or the name, and keep only the games of one event in the file.
input-pgn-repeated = This game is in the file already, and was counted once.
input-pgn-repeated-fix = If it is another game, correct its round.
input-pgn-events = The games of "{ $first }" and "{ $other }" were read as one event.
input-pgn-events-fix = If they are two, put each in a file of its own.
input-pgn-ratings = The games give { $name } more than one rating. For each such player the first was used, here { $rating }.
input-pgn-ratings-fix = It should be the rating at the start of the event.
input-pgn-both-lost = Both players lost and no move was made, so this was read as a double forfeit.
input-pgn-both-lost-fix = If the game was played, add its first move.
input-pgn-no-moves =
    { $count ->
        [one] This game was won with no moves, but was read as played.
       *[other] { $count } games were won with no moves, but were read as played. This is the first.
    }
input-pgn-no-moves-fix = A forfeit counts differently in later pairings. Mark each one with { $tag }.
input-pgn-bye = { $name } has no game in round { $round }, and was taken to have had the pairing-allocated bye.
input-pgn-absent = Round { $round } has no game for { $names }. That was read as an absence, with no points.
input-pgn-bye-fix = A missing bye or forfeit changes the later pairings. Add it as a game with its result; for a bye or an absence, write { $tag }.
input-pgn-absent-fix = { input-pgn-bye-fix }
