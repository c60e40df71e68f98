## Reading TRF. Each fault has a cause, and a `-fix` that says what to do.

input-trf-other-system =
    { $kind ->
        [team] This is a team event, and swisstrace pairs individual Swiss tournaments only.
        [round-robin] This is a round robin, and swisstrace pairs Swiss tournaments only.
       *[other] This event uses another pairing system, "{ $text }", and swisstrace has the FIDE Dutch system only.
    }
input-trf-other-system-fix = If it is in fact an individual Dutch Swiss, take this line out.
input-trf-record = This { $code } line cannot be read.
input-trf-record-fix = Write it like "{ $example }", in the columns that the format gives it.
input-trf-extension = { $code } is an extension that swisstrace does not know, and it may change the pairing.
input-trf-extension-fix = If it has no bearing on the pairing, take this line out.
input-trf-conflict = This line says "{ $text }", but an earlier one says "{ $earlier }".
input-trf-conflict-fix = Take out the one that is wrong.
input-trf-too-many-records = The special records have more than { $most } entries, which is the limit.
input-trf-too-many-records-fix = Check that it is the right file.
input-trf-irregular = This 299 line changes the points in a way that swisstrace cannot apply.
input-trf-irregular-fix = Name the round and the players of a bonus or penalty. Give an unplayed round the letter that has its value: F, H or Z.
input-trf-unknown-value = Unknown results are given another value (X) than a draw, which swisstrace cannot apply.
input-trf-unknown-value-fix = Enter those results, or take the X out.
input-trf-unknown-result = A result that is not known counts as a draw.
input-trf-unknown-result-fix = Enter it if it is known by now.
input-trf-date-doubt = This date can be read in two ways. The { $edition } rules were taken.
input-trf-date-doubt-fix = Choose the edition with { $option }, or write the date as year/month/day.
    .site = Choose the “Edition of the rules” under the file, or write the date as year/month/day.
input-trf-colour-assumed = No initial colour is given (XXC or 152), so it is taken to be White.
input-trf-colour-assumed-fix = Add a line "XXC white1" or "XXC black1".
input-trf-colour-inferred = No initial colour is given (XXC or 152), so it is taken from the top board of round 1.
input-trf-colour-inferred-fix = To state it, add a line "XXC white1" or "XXC black1".
input-trf-players-short = The number of players is given as { $count }, but the player lines come to { $found }.
input-trf-players-short-fix = Check that the file is complete.
input-trf-all-absent = Every player is marked absent in round { $round }, so those marks were passed over.
input-trf-all-absent-fix = Enter any real absence with an XXZ line. If the round was called off, add the line "{ $line }".

## Player lines.

input-trf-number = This player line does not begin with 001 and a pairing number.
input-trf-number-fix = Put 001 in columns 1 to 3, and the number in columns 5 to 8.
input-trf-long-name = Player { $player }: the columns are shifted, because the name is longer than { $most } characters.
input-trf-long-name-fix = Shorten the name, so that the rating stands in columns 49 to 52.
input-trf-shifted = Player { $player }: the columns are shifted, or this is not a number.
input-trf-shifted-fix = The rating belongs in columns 49 to 52, the points in 81 to 84 and the rank in 86 to 89.
input-trf-block = Player { $player }, round { $round }: "{ $text }" is not an opponent, a colour and a result in their columns.
input-trf-block-fix = Write it like "{ $game }" or "{ $bye }". Round 1 ends in column 99, and each later round 10 columns further on.
input-trf-colour-alone = Player { $player }, round { $round }: there is a colour without an opponent.
input-trf-colour-alone-fix = Add the opponent, or leave the round blank.
input-trf-win-alone = Player { $player }, round { $round }: a win without an opponent was read as the pairing-allocated bye.
input-trf-win-alone-fix = Write U for that bye, or F for a full-point bye.
input-trf-no-such-opponent = Round { $round }: { $player } names { $opponent }, but no other player has that number.
input-trf-no-such-opponent-fix = Correct the opponent, or add the line that is missing.
input-trf-one-sided = Round { $round }: { $player } names { $opponent }, but { $opponent } names { $named }.
input-trf-one-sided-fix = Correct the lines so that the two opponents name each other.
input-trf-unanswered = Round { $round }: { $player } names { $opponent }, but { $opponent } names nobody.
input-trf-unanswered-fix = Correct the lines so that the two opponents name each other.
input-trf-same-colour = Round { $round }: players { $players } both have { $colour }.
input-trf-same-colour-fix = Correct the colour on one of their lines.
input-trf-both-won = Round { $round }: players { $players } both won.
input-trf-both-won-fix = Correct the result on one of their lines.
input-trf-results-differ = Round { $round }: the results of players { $players } do not fit each other.
input-trf-results-differ-fix = Correct one of them: 1 goes with 0, = with =, and + with -.
input-trf-bye-conflict = Round { $round }: player { $player } is given a bye here, but has a game or another bye.
input-trf-bye-conflict-fix = Take out the one that is wrong.
input-trf-points = Player { $player }: the points are { $stated }, but the results give { $total }.
input-trf-points-fix = Correct the points or the results. If a win or a bye has another value here, say so in a line such as "XXS W=3 D=1 PAB=3".
input-trf-bye-inferred = Player { $player } has no result in round { $round }. To fit the points, it was read as a bye worth { $points }.
input-trf-bye-inferred-fix = Write U, F, H or Z in each round without a game.
