## The audit of played tournaments.

check-title = { $file }, FIDE Dutch { $edition }: { $verdict }
check-round-right = round { $round } is correct
check-all-right =
    { $count ->
        [2] both rounds are correct
       *[other] all { $count } rounds are correct
    }
check-differ =
    { $rounds_count ->
        [one] round { $rounds } differs
       *[other] rounds { $rounds } differ
    }
check-not-all-checked = not every round could be checked
check-right =
    { $rounds_count ->
        [one] Round { $rounds } is correct.
       *[other] Rounds { $rounds } are correct.
    }
check-round =
    { $count ->
        [one] Round { $round }: one departure from the rules
       *[other] Round { $round }: { $count } departures from the rules
    }
check-unchecked = Round { $round } could not be checked
check-follows = This follows from the above.
check-untold = There are more, which are not set out here: { $counts }.
check-under = { $count } under { $article }
check-consequences =
    { $entries_count ->
        [one] Because of the above, { $entries } differs too.
       *[other] Because of the above, { $entries } differ too.
    }
check-total =
    Correct: { $right } of { $rounds } rounds, in { $files ->
        [one] one file.
       *[other] { $files } files.
    }
check-unread =
    { $count ->
        [one] One more file could not be checked.
       *[other] { $count } more files could not be checked.
    }
check-progress = Checking

## What cannot be checked. Each has its remedy in the message ending in -fix.

check-no-rounds = No round is recorded, so there is nothing to check.
check-no-rounds-fix = Give the file of a tournament that has begun. To pair its first round, use the pair command.
    .site = Give the file of a tournament that has begun.
check-not-recorded = Round { $round } is not recorded; the last is round { $last }.
check-not-recorded-fix = Choose a recorded round, or leave the round out to check them all.
check-no-files = This folder has no tournaments.
check-no-files-fix = Only files that end in .trf, .trfx, .txt, .yaml or .pgn are looked at, and crosstables in CSV or XLSX. Name any other file itself.
