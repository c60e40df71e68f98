## Faults in a blueprint. Each has its remedy in the message ending in -fix.

exam-not-a-blueprint = This is not the blueprint of an exam.
exam-not-a-blueprint-fix = A blueprint has the keys rules, students and questions. The command swisstrace exam --help shows one.
    .site = A blueprint has the keys rules, students and questions.
exam-edition = “{ $text }” is not an edition of the rules.
exam-edition-fix = Write 2017 or 2026. For tie-breaks, the earlier edition is 2024.
exam-no-edition = This question's subject has editions, and the blueprint names none.
exam-no-edition-fix = Add the key rules, with 2017 or 2026.
exam-students = An exam is for 1 to { $most } students.
exam-students-fix = Write their number, or list their names in square brackets with commas between them.
exam-student-twice = “{ $text }” is listed twice.
exam-student-twice-fix = Add something that tells the two students apart, such as an initial.
exam-questions-count = An exam has from 1 to { $most } questions, of which at most { $generated } are generated.
exam-questions-count-fix = Add or remove some.
exam-marks = “{ $text }” is not a number of marks.
exam-marks-fix = Write a number above zero, with at most two decimals.
exam-given = A paper cannot give “{ $text }”.
exam-given-fix = Write cards for the pairing cards, or results to let the students work them out.
exam-spelling = “{ $text }” is spelt as in the other edition. In the { $edition } rules it is read as { $topic }.
exam-spelling-fix = If you meant another rule, change its number or the edition.
exam-no-rule = This question does not say which rule it tests.
exam-no-rule-fix = Add the key teach, with an article. Only a question on cards can do without it.
exam-topic-remedy = Check the article, and the edition that the key rules gives.
exam-minutes = “{ $text }” is not a time limit.
exam-minutes-fix = Write the number of minutes, such as 90.
exam-vary = “{ $text }” is neither yes nor no.
exam-vary-fix = Write no to have the same article as the answer on every paper.
exam-impossible-remedy = Change this question, or leave it out.

## Making the exam.

exam-setting = Setting the papers
exam-varied = So that its answer cannot be passed along, question { $number } tests { $topics }, by the paper.
exam-same-article = In question { $number }, one article is the answer on { $count } papers, so it could be passed along. List several rules under teach, or seat the class apart.
exam-not-found = For question { $number }, the search found no round in which { $topic } decides. One may still exist. Try another seed or another kind of question, or leave the number of players, the round or the difficulty open.
exam-repeated = Some students have the same position in question { $number }, because too few different ones were found. More players or a later round would give more.
exam-folder-used = { $folder } already holds an exam, which is needed to mark its answers. Nothing was written. Choose another folder with -o, or remove that one.
exam-folder-is-file = { $folder } is a file, and an exam needs a folder. Choose another name with -o.
exam-outline =
    { $papers ->
        [one] One paper
       *[other] { $papers } papers
    } of { $questions ->
        [one] one question
       *[other] { $questions } questions
    }, marked out of { $marks }, under { $rules }. The same blueprint with seed { $seed } gives the same exam again.
exam-place-stack = every paper, to print in one go
exam-place-handout = each student's paper and blank answer
exam-place-key = who has which paper, and the answers
exam-place-sheets = a one-page answer sheet for each student
exam-place-entry = the sheet into which you type the answers
exam-place-keys = the worked key to each paper
exam-place-papers = the exercises, for marking
exam-next = Keep { $instructor } and the blueprint from the students. To mark the exam, type their answers into the sheet or collect their files in one folder, and put its name for ANSWERS:

## A paper.

exam-title =
    { $subject ->
        [pairing] Pairing exam
       *[other] Arbiters' exam
    }
exam-date = Date
exam-use-rules =
    { $subject ->
        [tiebreaks] Use the FIDE tie-break rules of { $edition }.
       *[pairing] Use the FIDE Dutch rules of { $edition }.
    }
exam-instructions =
    { $count ->
        [one] There is one question.
       *[other] There are { $count } questions.
    } The paper is marked out of { $marks }, and the pass mark is { $pass }%.
    Write on this paper or your answer sheet, or fill in the file { $file }.
exam-apart = No two questions are about the same tournament.
exam-time = You have { $minutes } minutes.
exam-question =
    Question { $number } of paper { $paper } ({ $marks ->
        [one] { $marks } mark
       *[other] { $marks } marks
    })
exam-cards = These are their pairing cards before round { $round }. CD is the colour difference; ↓2 is a downfloat in round 2, and ↑2 an upfloat.
exam-results = In the results so far, the player with White comes first.
exam-forfeits = A game won by forfeit is marked { $white } or { $black }.
exam-game = { $board } ({ $result })
exam-bye =
    { $kind ->
        [allocated] { $player } bye
        [full] { $player } full-point bye
        [half] { $player } half-point bye
       *[zero] { $player } absent
    }
exam-working = Working
exam-answer-sheet = Answer sheet: { $title }
exam-answer-to = Question { $number }: { $task }
exam-box = Q{ $number }
exam-box-by-hand = Q{ $number } ✱
exam-by-hand-advice = ✱ Write this answer on the question paper. The box is for the examiner's marks.

## The key.

exam-key-title = Key: { $title }
exam-key-private = For the instructor only.
exam-key-paper = Key to paper { $paper }
exam-key-questions = Questions
exam-key-answers = Answers
exam-key-question = Question
exam-key-kind = Kind
exam-key-tests = Tests
exam-key-marks = Marks
exam-key-difficulty = Difficulty
exam-key-see-worked = in the worked key
exam-key-about = This question tests { $topic }. Difficulty: { $difficulty }.
exam-key-answer = Answer: { $answer }
exam-key-error = { $wrong } breaks { $article }
exam-key-solution = How the round is paired
exam-key-typing = Typing in the answers
exam-key-typing-lead = { $file } has a row for each paper and a column for each question. Type what the student wrote, right or wrong. Delete the row of anyone who was absent.
exam-key-type = What to type
