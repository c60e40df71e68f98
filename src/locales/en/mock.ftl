## A mock exam.

mock-name = Mock exam
mock-title = Mock exam, { $rules }
mock-terms =
    { $count ->
        [one] There is one question
       *[other] There are { $count } questions
    }, for { $marks } marks in all, and the pass mark is { $pass }%. You have { $minutes ->
        [one] one minute
       *[other] { $minutes } minutes
    }. There are no hints, and nothing is marked until you hand the paper in.
mock-question =
    Question { $number } of { $count } ({ $marks ->
        [one] { $marks } mark
       *[other] { $marks } marks
    })
mock-time-up = The time is up.
mock-revise = What to revise
mock-revise-lead = You lost marks on these rules. A rule that you miss in a new question comes back for review after a day, and again a week later.
mock-reminder = { $rule }: { $summary }
mock-nothing-to-revise = Nothing. You missed no rule.
mock-blank = You answered no question, so this paper does not count in your progress.

## In the terminal.

mock-setting = Setting the paper
mock-seed = The seed of this paper is { $seed }.
mock-commands = Type each answer and press Enter. You can also type next for the next question, go 3 for question 3, show to see the question again, finish to hand the paper in, or quit to give it up unmarked.
mock-begin = Press Enter to start the clock.
mock-prompt = Question { $number }, { $minutes } min left
mock-your-answer = Your answer: { $answer }
mock-all-answered = You have answered every question. Type finish to hand the paper in, or go and a number to look at a question again.
mock-which-question = Give the number of a question, from 1 to { $count }.
mock-no-help = There is no help in a mock exam. Every mistake is explained at the end.
mock-see-marks = Press Enter to see your marks.
mock-abandoned = The paper was not marked, and does not count in your progress.

## On the site.

mock-door = A timed paper with no hints, marked at the end.
mock-lead = A new paper each time, with { $minutes } minutes for each question and no hints. At the end you get your marks, each mistake explained, and the rules to revise.
mock-resume = Go back to the mock exam that you began
mock-subject = Subject
mock-other-time = If you want another time limit: minutes, from { $least } to { $most }
mock-start = Start the exam
mock-time-left = Time left: { $time }
mock-hand-in = Hand in
mock-hand-in-question = Hand the paper in? You cannot change your answers afterwards.
mock-mend = The paper is not handed in yet, because your answer to question { $number } cannot be read.
mock-unread = Your answer to question { $number } could not be read, and counts as blank.
mock-practise = Practise it now
mock-again-with-help = Question { $number } with hints
mock-another = Another mock exam

## Across all subjects.

mock-all-subjects = all subjects
