## The words that a student can type, with commas between them and the usual one first. Each is
## a single word. The English ones work in every language.

practice-words-hint = hint, h
practice-words-solution = solution, s, solve, explain
practice-words-guide = guide, guided, steps
practice-words-alone = alone
practice-words-lesson = lesson
practice-words-why = why, why-not
practice-words-not = not
practice-words-rule = rule, rules, r
practice-words-show = show, again, cards
practice-words-skip = skip, next, n
practice-words-progress = progress, mastery, p
practice-words-help = help, ?
practice-words-quit = quit, q, exit, stop

practice-help-hint = a hint; ask again for a stronger one
practice-help-solution = the worked solution
practice-help-guide = take the exercise step by step
practice-help-alone = answer without the steps
practice-help-lesson = the lesson again
practice-help-why = why those two do not meet; also: why 6 bye
practice-help-rule = the rule of this exercise; add an article or a word for any other
practice-help-show = the exercise again
practice-help-skip = leave it for later
practice-help-progress = how well you know each rule
practice-help-help = this list
practice-help-quit = stop; your progress is kept

## The dialogue.

practice-welcome = Welcome. Type your answer to each exercise and press Enter. At any time you can also type:
practice-welcome-back = Welcome back. Type help to see what you can do.
practice-begin-lesson = Press Enter to begin.
practice-place = Lesson { $lesson }, exercise { $number } of { $count } ({ $id })
practice-about = This exercise is on { $rule }. { $summary }
practice-see-help = Type help to see what you can type.
practice-mistyped = Did you mean { $word }?
practice-right = ✓ Right.
practice-go-on = Press Enter for the next exercise. You can still type solution, why or rule.
practice-end = Press Enter to finish. You can still type solution, why or rule.
practice-see-lesson = Type lesson to read it again.
practice-no-lesson = No one lesson goes with this exercise. To read them all, run { $command }
practice-only-guided = This exercise has several questions, and the prompt can only take them step by step.
practice-accepted = ✓ Accepted, but only partly right.
practice-partly-right = ✗ Partly right.
practice-wrong = ✗ Not yet.
practice-wrong-pairing =
    { $count ->
        [one] There is one mistake. It is
       *[other] There are { $count } mistakes. The first is
    } { $kind ->
        [illegal] a pair or a bye that is not allowed.
        [incomplete] a choice that leaves the rest of the round with no legal pairing.
        [worse] in a bracket that has a better candidate than yours.
        [order] in a bracket where a candidate as good as yours comes earlier.
        [colour] in the colours of a pair.
        [board_order] in the order of the boards.
        [wrong] in who meets whom, or in who is free.
       *[working] in your working.
    }
practice-wrong-cards =
    { $players_count ->
        [one] The card of player { $players } is wrong.
       *[other] The cards of players { $players } are wrong.
    }
practice-wrong-reason = That is not the answer.
practice-try-again = Try again, or type hint or solution.
practice-no-more-hints = That was the last hint for this step. Type what you have so far and ask again, or type solution.
practice-your-answer = Your last answer
practice-why-what = Name two players of this round, as in why 2-4. If the round has a bye, you can also ask why 6 bye.
practice-after-course =
    You have reached the end of the course. { $weak ->
        [0] No rule is left to mend, so the fresh exercises that follow go round those that you have practised least.
        [one] The fresh exercises that follow begin with the rule that you missed.
       *[other] The fresh exercises that follow begin with the { $weak } rules that you missed.
    }
practice-fresh = A fresh exercise on { $topic }.
practice-goodbye = Your progress is saved. To go on from here, run { $command }

## Trouble.

practice-unknown-id = The course has no exercise “{ $id }”.
practice-no-output = Practice is a dialogue, so it cannot be written to a file. Leave out -o.
practice-damaged = Your progress in { $file } could not be read. The file is kept as { $aside }, and a new one takes its place.
practice-later-format = Your progress in { $file } has format { $format }, which is from a later version of swisstrace. The file is left as it is, and nothing is saved. Update swisstrace, or set { $variable } to another folder.
practice-not-saved = Your progress cannot be kept in { $file }: { $error }. You can practise, but nothing more is saved. To save it elsewhere, set { $variable } to a folder.
practice-no-folder = You have no data folder, so your progress is not saved. To save it, set { $variable } to a folder.
