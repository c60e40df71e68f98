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
grade-flag-duplicate = This student handed in { $file } too. Both are marked, and the class counts one. Remove the one that should not count.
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
grade-stamp = Marked by { $command }
grade-sheets-removed =
    { $count ->
        [one] One sheet of an earlier run was out of date, and was removed.
       *[other] { $count } sheets of an earlier run were out of date, and were removed.
    }
grade-passed-over =
    { $count ->
        [one] { $file } was written by swisstrace, and was not taken for an answer.
       *[other] { $count } files that swisstrace wrote, such as { $file }, were not taken for answers.
    }
grade-returned-exercise = This is the exercise itself, with no answer in it.
grade-returned-exercise-fix = Ask whether the student sent the wrong file.

## How the class did.

grade-class-review =
    { $count ->
        [one] One answer needs a look before its marks count. It stands first.
       *[other] { $count } answers need a look before their marks count. They stand first.
    }
grade-class-row = { $name } ({ $file })
grade-class-questions = How the class did on each question
grade-class-average = Average
grade-class-full = Full marks
grade-class-nothing = No marks
grade-class-most-missed = Most missed

## A sheet of answers.

grade-not-a-sheet = This sheet has no headings that say whose each row is and which question each column answers.
grade-not-a-sheet-fix = Head one column student and, in an exam, one paper. Head each of the others with the number of its question.
grade-column-twice = The column “{ $title }” means the same as one before it.
grade-column-twice-fix = Remove or rename one of the two.
grade-columns-unused = These columns were not read: { $titles }.
grade-columns-unused-fix = If one holds answers, head it with the number of its question.
grade-row-too-long = The row has more cells than there are headings: { $cells }.
grade-row-too-long-fix = An answer that holds a comma needs quotation marks around it.
grade-cell-unread = This answer could not be read.
grade-review-cell = Question { $number }: { $fault }
grade-review-unclear = The answer to question { $number } is none of its choices. That may be a slip of typing.
grade-review-by-hand =
    { $numbers_count ->
        [one] Question { $numbers } waits
       *[other] Questions { $numbers } wait
    } to be marked by hand.

## The examiner's own marks.

grade-marks-of = { $marks } of { $out_of }
grade-ruled = The examiner's mark is { $marks }.
grade-overruled = The examiner changed the mark from { $computed } to { $marks }.
grade-ruled-because = Reason: { $reason }
grade-confirmed = The examiner has looked at this answer, and its marks stand. Reason: { $reason }
grade-note-ruling = Question { $number }: { $ruling }
grade-rulings-found = The examiner's marks in { $file } were applied.
grade-not-rulings = This is not a sheet of the examiner's marks.
grade-not-rulings-fix = Give a CSV or XLSX file with the columns student, question, marks and reason.
grade-ruling-student = No answer is from “{ $name }”.
grade-ruling-student-fix = Write the name as the table of the class has it, or the id of the paper. Or remove this row.
grade-ruling-several = “{ $name }” has several answers, with different marks.
grade-ruling-several-fix = Remove those that should not count, or write the name of the file here.
grade-ruling-unmarked = The paper that “{ $name }” answers is not known.
grade-ruling-unmarked-fix = Add the id of the paper to that answer.
grade-ruling-twice = An earlier row has the same question of “{ $name }”.
grade-ruling-twice-fix = Keep only the row that should count.
grade-ruling-number = “{ $text }” is not the number of a question.
grade-ruling-number-fix = Write the number. To let all the marks stand, leave the question and the marks empty, and give a reason.
grade-ruling-question = There is no question { $number }. The last is { $count }.
grade-ruling-question-fix = Correct the number.
grade-ruling-marks = “{ $text }” is not a mark for question { $number }, which is out of { $out_of }.
grade-ruling-marks-fix = Write all that the question earns, not the change.
grade-ruling-reason = A mark for question { $number } that overrules the computed one needs a reason.
grade-ruling-reason-fix = Give it in the column reason of the sheet of the examiner's marks. The student will read it.

## The list that is published.

grade-list-title = Results
grade-list-titled = Results: { $title }
grade-list-pass = The pass mark is { $pass }%.
grade-list-blank = no answer
grade-list-no-papers = Only the papers of an exam have ids. List these results by name.
grade-list-no-json = A list of results is for people to read, and has no JSON. Leave out one of the two options.
grade-list-held-back =
    { $count ->
        [one] One answer still needs a look, so the list holds back its marks.
       *[other] { $count } answers still need a look, so the list holds back their marks.
    }
