## Dates, the time control, and what is known of a player. Each fault has its remedy in the message ending in -fix.

input-date = "{ $text }" is not a date, or can be read as two.
input-date-fix = Write the year first, like { $example }.
input-time-control = "{ $text }" cannot be read as a time control.
input-time-control-fix = Give the minutes, and the seconds that each move adds, like { $example } or { $periods }.
input-cycles = "{ $text }" is not a number of cycles.
input-cycles-in-swiss = Only a round robin has cycles, and this is a Swiss.
input-cycles-in-swiss-fix = Take this line out, or correct the system.
input-sex = "{ $text }" does not say whether the player is female or male.
input-k = "{ $text }" is not a development coefficient (K).
input-k-fix = Give a whole number, such as 10, 20 or 40.
input-federation-unread = This is not one federation, so it was passed over.
input-federation-unread-fix = Give its three letters, such as IRI.

input-trf-date-unread = This date cannot be read, so it was passed over.
input-trf-date-unread-fix = Write it as year/month/day.
input-trf-date-order = This date can be read in two ways. It was taken as { $date } (year, month, day).
input-trf-date-order-fix = Write it as year/month/day.
input-trf-time-unread = This time control cannot be read, so it was passed over.
input-trf-time-unread-fix = Give it in seconds, in a line such as "{ $line }".
input-trf-player-unread =
    { $count ->
        [one] This player's sex or date of birth cannot be read, so it was passed over.
       *[other] The sex or date of birth of { $count } players cannot be read, so it was passed over. This is the first.
    }
input-trf-player-unread-fix = Only ratings and titles depend on them. Write m or w in column 10, and the date as year/month/day from column 70.
input-trf-note-unread = This note cannot be read, or is about nobody in the file, so it was passed over.
input-trf-note-unread-fix = After the colon, give the player's number and then the value.
