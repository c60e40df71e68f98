## An exercise as it is put.

course-untitled = Exercise
course-question =
    Question { $number } ({ $marks ->
        [one] { $marks } mark
       *[other] { $marks } marks
    })
course-terms =
    { $title }. There are { $players } players and { $total ->
        [one] one round
       *[other] { $total } rounds
    }. The initial colour is { $colour }.
course-scoring = A win scores { $win }, a draw { $draw }, a loss { $loss } and the pairing-allocated bye { $bye }.
course-virtual-points = Virtual points in this round: { $points } for { $players }.
course-prohibited = The event's regulations keep players { $players } apart.
course-results = The results so far, each with the opponent, the colour and the points scored:
course-game = { $opponent } { $colour } { $points }
course-forfeit = { $opponent } forfeit { $points }
course-no-game =
    { $kind ->
        [allocated] bye { $points }
        [requested] requested bye { $points }
       *[absent] absent { $points }
    }
course-cards = The pairing cards. CD is the colour difference: Whites minus Blacks.
course-cards-floats = Each ↓ is a downfloat and each ↑ an upfloat, with its round.
course-cards-topscorers =
    This is the final round, and { $players_count ->
        [one] player { $players } is a topscorer.
       *[other] players { $players } are topscorers.
    }
course-solution = Solution

## An answer that is typed. Each fault has its remedy in the message ending in -fix.

course-type-pairs = Type the boards from the top, with White first, like this: { $example }
course-type-card = Type one card at a time, like this: { $example }. A colour is W or B, a strength is absolute, strong or mild, and a float is down or up. Where there is none, type none.
course-type-error = Type the wrong pair or bye and then the article, like this: { $example }
course-type-article = Type the article, like this: { $example }
course-type-answer = Type the answer, like this: { $example }
course-bye = { $player } bye
course-so-far = So far: { $given }. Still to place: { $players }.
course-card-entries = That is not a whole card.
course-card-entries-fix = Type the { $columns }, with spaces between them.
course-no-article = That is not an article of the { $edition } rules.
course-no-article-fix = Type its number as the Handbook has it, or none if no rule is broken.
course-no-error-named = That is not a pair or a bye with an article of the { $edition } rules.
course-no-error-named-fix = Type both, or type none if there is no error.

## Finding an exercise.

course-no-exercise = There is no such file, and the course has no exercise of that name.
course-no-exercise-fix = Check the name. To see the exercises, run { $command }
course-did-you-mean = Did you mean { $ids }?
course-none-left = You have done the whole course. Name an exercise, or get a fresh one with { $command }

## The contents, and a student's progress.

course-contents = The course, { $rules }
course-done = done
course-done-with-help = done with help
course-skipped = skipped
course-count-done = You have done { $done } of the course's { $total } exercises.
course-contents-next = To work through them, run { $practice }. To read a lesson, run { $lesson }. To look at an exercise, give its id: { $show }.
course-contents-other = For the course under the { $other } rules, run { $list }.
course-mastery = Your mastery of the rules, { $rules }
course-right = Right
course-missed = Missed
course-mastered = mastered
course-to-practise = to practise
course-mastery-key =
    An exercise counts as right when you solve it at the first try, without help. A rule that you
    missed is mastered after two in a row. { $untried ->
        [0] You have met every rule.
        [one] One rule is still to come.
       *[other] { $untried } rules are still to come.
    }
course-imported = The progress in the file has been added to yours.
course-imported-nothing = You had all of the progress in that file already.
course-import-damaged = This is not a file of progress, or it is damaged. Nothing was imported.
course-import-damaged-fix = Export your progress again, and choose the file that is saved.
course-import-later = This progress has format { $format }, which is from a later version of swisstrace. Nothing was imported.
course-import-later-fix = Update swisstrace, and import it again.
course-import-unsaved = Nothing was imported, because your progress cannot be saved.
course-export-unread = Nothing was exported, because your progress cannot be read.
