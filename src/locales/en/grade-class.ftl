## The table of a class.

grade-class-tally = { $passed } of { $marked } passed
grade-class-question = Q{ $number }
grade-class-total = Total
grade-class-out-of = Out of
grade-class-percent = Per cent
grade-class-first = First mistake
grade-class-file = File
grade-class-unmarked = not marked
grade-class-flagged = (see the notes)
grade-class-blank = left blank
grade-kind =
    { $kind ->
        [malformed] missing or void
        [illegal] illegal
        [incomplete] dead end
        [worse] not the best
        [order] not the first
        [colour] colours
        [board_order] board order
        [wrong] not by the rule
       *[working] reasoning
    }
grade-class-notes = Notes
grade-class-note = { $file }: { $notes }
grade-flag-duplicate = This student handed in { $file } too. Both are marked; choose which counts.
grade-flag-same-paper = Another student answers the same paper in { $file }.
grade-flag-paper = This paper was set for { $name }.
grade-flag-round = It answers round { $round }, which is not the round that most answered.
grade-class-unanswered = No answer came for the papers of { $names }.
grade-class-missed = The articles that were missed most
grade-class-answers = Answers

## Files for the grade book and for the students.

grade-sheet-marks = Marks
grade-sheet-missed = Missed articles
grade-unmarked-title = The answer of { $name } could not be marked
grade-progress = Marking
grade-sheets-written =
    { $count ->
        [one] The feedback sheet is in { $folder }.
       *[other] { $count } feedback sheets are in { $folder }.
    }
