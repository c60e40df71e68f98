## The instructor's own questions.

own-rules = the instructor's key
own-title = The instructor's questions
own-no-rules = The instructor's own questions test no rule that swisstrace knows.
own-task-choice = multiple choice
own-task-written = written
own-ask-one = Choose one, and write its letter.
own-ask-several = More than one is right. Write the letters of all that are.
own-ask-written = Answer in your own words.
own-choice = { $letter } ({ $words })
own-right = The right answer is { $choices }.
own-wrong = You chose { $choices }
own-unclear = “{ $text }” is none of the choices
own-none = No answer is given
own-no-hint = The instructor gave no hint for this question.
own-given = The answer given:
own-model = What earns the marks:
own-no-model = The instructor gave no model answer.
own-no-text = Question { $number } has no words.
own-no-text-fix = Add the key text, with the question as the student should read it.
own-choices = Question { $number } needs from 2 to { $most } choices, all different.
own-choices-fix = List them under the key choices, one on each line after a dash.
own-key = In question { $number }, the answer “{ $text }” is none of the choices.
own-key-fix = Write the letter of the right choice: A for the first, B for the second.
