## Faults in a blueprint. Each has its remedy in the message ending in -fix.

exam-not-a-blueprint = This is not the blueprint of an exam.
exam-not-a-blueprint-fix = A blueprint has the keys rules, students and questions. The command swisstrace exam --help shows one.
exam-edition = “{ $text }” is not an edition of the rules.
exam-edition-fix = Write 2017 or 2026.
exam-no-edition = This question's subject has editions, and the blueprint names none.
exam-no-edition-fix = Add the key rules, with 2017 or 2026.
exam-students = An exam is for 1 to { $most } students.
exam-students-fix = Write their number, or list their names in square brackets with commas between them.
exam-student-twice = “{ $text }” is listed twice.
exam-student-twice-fix = Add something that tells the two students apart, such as an initial.
exam-questions-count = An exam has from 1 to { $most } questions.
exam-questions-count-fix = Add or remove some.
exam-marks = “{ $text }” is not a number of marks.
exam-marks-fix = Write a number above zero, with at most two decimals.
exam-given = A paper cannot give “{ $text }”.
exam-given-fix = Write cards for the pairing cards, or results to let the students work them out.
exam-spelling = “{ $text }” is spelt as in the other edition. In the { $edition } rules it is read as { $topic }.
exam-spelling-fix = If you meant another rule, change its number or the edition.
exam-no-rule = This question does not say which rule it tests.
exam-no-rule-fix = Add the key teach, with an article. Only a question on cards can do without it.
exam-several-rules = A question tests one rule.
exam-several-rules-fix = Write a question for each rule.
exam-topic-remedy = Check the article, and the edition that the key rules gives.
exam-impossible-remedy = Change this question, or leave it out.

## Making the exam.

exam-setting = Setting the papers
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
exam-place-keys = the worked key to each paper
exam-place-papers = the exercises, for marking
exam-next = Keep { $instructor } and the blueprint from the students. To mark the exam, collect their answer files in one folder, and put its name for ANSWERS:

## A paper.

exam-title =
    { $subject ->
        [pairing] Pairing exam
       *[other] Arbiters' exam
    }
exam-date = Date
exam-use-rules = Use the FIDE Dutch rules of { $edition }.
exam-instructions =
    { $count ->
        [one] There is one question.
       *[other] There are { $count } questions, each about a different tournament.
    } The paper is marked out of { $marks }, and the pass mark is { $pass }%.
    Write on this paper, or fill in the file { $file }.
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
exam-working-page = Working, paper { $paper }
exam-working = Working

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
