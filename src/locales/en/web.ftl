## The serve command.

web-serve-ready = Open { $address } in a browser. Press Ctrl-C here to stop.
web-serve-private = Only this computer can reach it. For a classroom, start it with { $option }.
web-serve-classroom = Every computer on the network can reach it too, with no password. Give them this computer's network address, in the form { $example }
web-serve-open = Every computer that can reach that address can use it, with no password.
web-serve-stopped = Stopped.
web-serve-port-busy = Port { $port } is in use, perhaps by a swisstrace that is already running. Stop that program, or choose another port, such as { $option }.
web-serve-port-denied = Listening on port { $port } is not allowed. Choose another, such as { $option }.
web-serve-no-host = { $host } is not an address of this computer. To listen on all of its addresses, give { $option }.
web-serve-failed = The server cannot run. The system says: { $error }
web-serve-no-output = This command writes no file. Leave out { $option }.

## On every page.

web-skip = Skip to the content
web-nav = Sections
web-nav-course = Course
web-nav-practice = Practise
web-nav-rules = Rules
web-footer = swisstrace teaches FIDE's rules and is not published by FIDE.
web-privacy-server = Your answers and files go to the computer that runs swisstrace, which keeps none of them.
web-privacy-device = Everything is worked out on this device. No file or answer leaves it.
web-close = Close
web-choose = Choose…
web-edition = Edition of the rules
web-working = Working…
web-to-course = Go to the course
web-back-to = Back to “{ $name }”
web-needs-script = This page needs JavaScript. Turn it on for this site.
web-offline = The server did not answer. Nothing that you entered is lost. See that swisstrace is still running, and try again. If you have changed a file since you chose it, choose it again.
web-unsent = That could not be done. Nothing that you entered is lost. If you have changed a file since you chose it, choose it again.
web-storage-later = A later version of swisstrace saved work in this browser. It is left as it is, and this version will not save over it.
web-storage-damaged = Some work saved in this browser could not be read. It has been set aside.
web-storage-closed = This browser does not let the page save anything, so your progress and a half-made answer will not survive a reload.
web-warnings =
    { $count ->
        [one] One warning
       *[other] { $count } warnings
    }

## With no server.

web-shell-opening = Opening…
web-shell-needs = It needs a browser from 2024 or later, with JavaScript. If you see this in the preview of a file, open the file in a browser.
web-shell-unfetched = swisstrace could not be downloaded. Check your connection and try again. Your progress is safe.
web-shell-failed = swisstrace could not start. Try again, or use a newer browser. If you were sent it as a file, that may be incomplete: ask for it again. Your progress is safe.
web-shell-retry = Try again
web-shell-cancel = Cancel
web-shell-file = Download swisstrace as one file, to keep or pass on

## Refusals.

web-not-found = No such page
web-refused = That could not be done
web-refused-address = There is nothing at this address. Check its spelling, or start from the course.
web-refused-request = The request was not understood. Reload the page and try again.
web-refused-value = “{ $text }” will not do for { $name }. Correct it and try again.
web-refused-size = That is more than the { $kilobytes } kB that this page takes at once. Send fewer or smaller files, or use the command line.
web-refused-files = One request may have at most { $files } files and { $fields } fields. Send them in parts, or use the command line.
web-refused-players = The file has { $count } players, and the browser takes at most { $most } for this. The command line takes more.
web-refused-rounds = The file has more than the { $most } rounds that this page takes. The command line takes more.
web-refused-questions = The exercise has more than the { $most } questions that this page takes. The command line takes more.
web-refused-busy = The server has too much work of this kind just now. Wait a moment and try again.
web-refused-slow = This took more than { $seconds } seconds, and was given up. Try again with less, or use the command line, which has no time limit.
web-refused-cancelled = You cancelled this. Nothing that you entered is lost.
web-refused-stalled = The request stopped arriving part of the way through. Check your connection and try again.
web-refused-fault = swisstrace failed on this request, which is its own fault. Please report it, with the files that you sent.

## The course.

web-welcome = Learn to pair a Swiss tournament by hand
web-welcome-lead = Work through the FIDE Dutch system one rule at a time. Each answer is marked at once, and each mistake is explained with the article that it breaks.
web-begin = Begin the course
web-continue = Continue the course
web-progress = { $done } of { $count } exercises solved
web-door-practice = A new exercise on any rule, as often as you like.
web-door-class = Drop in the answers. Get marks, feedback sheets and a spreadsheet.
web-door-tournament = Drop in a TRF file, a crosstable or a PGN. Get every round checked and explained.
web-course-editions = The 2026 rules have been in force since 1 February 2026. Choose 2017 only if your exam still uses that edition.
web-state-solved = solved
web-state-helped = solved with help
web-state-tried = tried
web-progress-kept = Your progress is kept in this browser only. To take it to another device or to the terminal, export it here and import it there. Importing adds to what you have.
web-export = Export my progress
web-import = Import progress…
web-forget = Clear my progress
web-forget-question = Clear your progress, your name, your saved answers, and any grids and marks of a class, from this browser?

## The rules.

web-rules-query = An article or a word
web-rules-find = Find
web-rules-none = The reference has nothing on “{ $query }”. Try the number of an article, or look through the list below.
web-rules-near = These rules come nearest to “{ $query }”:
web-rules-all = All the rules
web-rules-practise = Practise this rule

## Exercises outside the course.

web-practice-title = Practise any rule
web-practice-lead = Choose a rule and get a new exercise in which it decides, or open an exercise that your instructor gave you.
web-fresh-title = A fresh exercise
web-fresh-kind = Kind of question
web-fresh-make = Make an exercise
web-fresh-unfit = The kinds of question that are greyed out cannot test this rule.
web-fresh-not-on-cards = Filling in the cards does not test { $topic }, so this exercise does not count towards it. To practise that rule, choose another kind of question.
web-unfinished = Go on where you left off
web-unfinished-discard = Discard
web-own-title = An exercise from a file
web-own-file = Drop the exercise here
web-own-file-advice = An exercise in YAML, or a tournament whose next round you want to pair.
web-own-open = Open the exercise

## Files.

web-choose-files = Choose…
web-choose-folder = Choose a folder…
web-remove-files = Remove these files
web-files-chosen = { $count } files
web-no-file = A file is missing. Choose it and try again.
web-as-file = as the file says
web-total-rounds = Number of rounds

## A class.

web-class-title = Mark a class
web-class-lead = Each answer is marked, its first mistake found and its feedback written. A file that cannot be read does not hold up the rest.
web-class-exercise = Drop the exercise or the exam here
web-class-exercise-advice = One YAML or TRF file, or the whole folder or ZIP file of an exam.
web-class-message = Paste an answer from a message
web-class-message-advice = One student's answer at a time
web-class-message-add = Add it to the answers
web-class-message-name = message
web-class-answers = Drop the answers here
web-class-answers-advice = Students' files, their folder, or a sheet in CSV or XLSX. Or type the answers into the grid that appears below.
web-class-mark = Mark the class
web-class-no-answers = There are no answers to mark. Drop the students' files, or type their answers into the grid.
web-class-unrelated = { $first } and { $second } are different exercises, and not parts of one exam. Remove the files, and drop only one of them.
web-class-scheme = Marking
web-class-scheme-name =
    { $scheme ->
        [fair] By what was understood
       *[other] By root cause alone
    }
web-class-downloads = Keep, hand back and publish
web-class-by-name = List of results, by name
web-class-by-paper = List of results, by paper id
web-class-rulings = Download my own marks (CSV)
web-class-own-marks = the marks given on this page
web-class-grid-name = grid
web-grid-title =
    Type the answers into a grid ({ $papers ->
        [one] one paper
       *[other] { $papers } papers
    } of { $questions ->
        [one] one question
       *[other] { $questions } questions
    })
web-grid-advice = Type what each student wrote, right or wrong. Enter or Tab goes to the next cell, ↑ and ↓ to the next student, and Ctrl+Enter marks the class. Leave the row of an absent student empty; for a paper that came back blank, type { $dash } in one cell. This browser keeps what you type.
web-grid-mark = Mark these answers
web-grid-download = Download the grid (CSV)
web-grid-clear = Clear the grid
web-grid-clear-question = Clear every answer in the grid, and the marks that you gave on this page?
web-ruling-title = Give your own mark
web-ruling-question = Q{ $number }: { $marks } of { $out_of }
web-ruling-confirm = None: let the marks stand
web-ruling-reason = Reason, which the student will read
web-ruling-apply = Apply
web-ruling-withdraw = Withdraw my mark for question { $number }
web-ruling-unconfirm = Review this answer again
web-class-xlsx = Download marks (XLSX)
web-class-csv = Download marks (CSV)
web-class-all-sheets = Download all feedback, to print
web-class-sheets = Feedback sheets
web-class-sheet = Download this sheet

## A tournament.

web-tournament-title = Check a tournament
web-tournament-lead = Each recorded round is paired again from the rounds before it, and each difference is explained.
web-tournament-file = Drop the tournament here
web-tournament-file-advice = A TRF file from your pairing program, a crosstable in XLSX or CSV, games in PGN, or a tournament in YAML.
web-tournament-audit = Check every round
web-tournament-unplayed = No round has been played yet, so there is nothing to check.
web-explain-title = Explain a round
web-explain = Explain
web-explain-cannot = Round { $round } cannot be explained yet.
web-next-round = { $round } (next)
web-detail = Detail
web-detail-name =
    { $detail ->
        [brief] brief
        [full] full
       *[normal] normal
    }
web-article-title = A worked-example article
web-article-fold = Fold each solution away, for the reader to try first
web-article-read = Read it
web-article-html = Download HTML
web-article-markdown = Download Markdown

## The instructor's forms.

web-nav-make = Set work
web-make-title = Set an exercise or an exam
web-make-lead = Share an exercise as a link, or print an exam with a different paper for each student.
web-make-exercise = An exercise
web-make-exam = An exam
web-make-any = any
web-make-usual = as usual
web-make-own-title = Title, if you like
web-make-intro = Your own words above it, if you like
web-make-minutes = Minutes
web-make-unlimited = no limit
web-make-pass = Pass mark
web-make-percent = { $percent }%
web-make-seed = Seed, to repeat an exam
web-make-new-seed = a new one
web-make-students = Students: their number, or a name on each line
web-make-instructions = Instructions, if you like
web-make-add = Add a question
web-make-raise = Move this question up
web-make-remove = Remove this question
web-make-bare = Show only the results, so that students work out the cards
web-make-text = The question
web-make-choices = The choices, one on each line
web-make-right = Right letters (A is the first)
web-make-fixed = Keep the choices in this order on every paper
web-make-model = What earns the marks, for the key
web-make-papers = Make the papers
web-make-blueprint = Use a blueprint file instead
web-make-blueprint-advice = An exam's ZIP file holds its blueprint. While a file is chosen here, the form above is not used.
web-make-no-students = Give the number of students, or their names.
web-make-no-questions = Add a question.
web-make-fault = Question { $number }: { $cause }
web-make-keep = Download the exam now, and keep it from the students. You need that file to mark their answers.
web-make-download = Download the exam (ZIP)
web-make-print-papers = Print the papers
web-make-print-sheets = Print the answer sheets
web-make-print-key = Print the key

## Sharing and handing in.

web-share = Share or print this exercise
web-share-link = This link carries the whole exercise
web-share-advice = A student opens it, or pastes it into Practise in their own copy of swisstrace. Hints and the solution come with it. To mark their answers, keep the exercise's file.
web-share-statement = Download it to print
web-share-key = Download it with its solution
web-share-paste = Or paste a link to an exercise
web-share-open = Open the link
web-answer-text = Copy it as a text
web-text-no-name = Give your name first, so that your instructor knows whose answer it is.
web-text-advice = Send this to your instructor as it is
web-copy = Copy
web-copied = Copied.
web-copy-failed = This browser does not let the page copy. The text is selected: copy it yourself.
