lint-title =
    { $file }, { $rules }: { $count ->
        [0] ready to use
        [one] one problem
       *[other] { $count } problems
    }
lint-clean = The history is legal and correctly paired, each question can be answered, each article under teaches decides, and the marks add up.
lint-remark = Note: { $remark }
lint-clean-questions = Each question can be answered, and the marks add up.

## The tournament.

lint-illegal = Round { $round } of the history is illegal: it breaks { $rule }.
lint-mispaired = Round { $round } of the history is not paired by the rules: it goes against { $rule }.
lint-recorded = Recorded: { $pairing }
lint-right = By the rules: { $pairing }
lint-history-advice = For the reasons, run { $command } on this file.
    .site = For the reasons, give this file to “Check a tournament”.
lint-unpairable = Round { $round } has no legal pairing.

## The questions.

lint-granted = Question { $number } asks “why not?” about something that the right pairing has, so its answer is that nothing rules it out.
lint-no-error = The published pairing of question { $number } has no error.
lint-several-errors = The published pairing of question { $number } has { $count } separate errors.
lint-answer-in-file = Round { $round } is recorded in the file, so a student who opens the file can read its pairing.
lint-no-marks = Question { $number } is worth no marks.

## What it teaches.

lint-other-edition = The exercise says that it teaches { $rule }, but the { $edition } rules have no such article.
lint-idle =
    The exercise says that it teaches { $rule }, but { $why ->
        [colour] that rule settles the colours of no pair.
        [criterion] a person who follows the Handbook reaches the right pairing without it.
        [pairs] no bracket needs it: each makes as many pairs as its size allows, or none at all.
        [scores] no bracket needs it to choose who stays in the Limbo, or between its candidates.
       *[step] the pairing does not need it.
    }
lint-idle-advice = What does decide here: { $articles }. For a round in which this rule decides, run { $command }
    .site = What does decide here: { $articles }. For a round in which this rule decides, make a fresh exercise on it.

## Marks.

lint-marks = The marks of the questions add up to { $sum }, but the rubric's total is { $total }.
lint-worthless = The exercise is worth no marks at all.
