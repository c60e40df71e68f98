## The page of an exercise.

web-as-tables = The same facts as tables
web-check = Check my answer
web-hint = Hint
web-solution = Show the solution
web-nothing-to-check = There is no answer to check yet.
web-solved-unaided = Solved without help.
web-solved-helped = Solved with help. Only an exercise that is right at the first try, unaided, counts towards mastering a rule.
web-unsolved-pass = These marks would pass, but the exercise is not solved until nothing is wrong. Mend what is told below, and check again.
web-unsolved-by-hand = Nothing is wrong so far, but a part of this exercise can be marked only by your instructor.
web-stale = This is about your answer before you changed it.
web-compare = Set my boards beside the correct ones
web-picture-key = How to read the picture
web-hints = Hints
web-hints-for = Hints for question { $number }
web-no-hint = Your answer needs no hint. Check it.
web-next-hint = A stronger hint
web-next-step = Next step
web-all-steps = Show all
web-step-count = { $number } of { $count }
web-why-not = Why not?
web-why-not-lead = Pick any two players, and see what keeps them apart in round { $round }.
web-why-not-other = Against
web-why-not-ask = Ask
web-hand-in = Hand in
web-hand-in-lead = Save your answer as a file for your instructor, or copy it into a message.
web-your-name = Your name
web-download-answer = Download my answer
web-download-exercise = Download the exercise
web-previous-exercise = Previous exercise
web-next-exercise = Next exercise
web-after-course = Go on with fresh exercises
web-another = Another on this rule

## The cards.

web-players = Players
web-scoregroup = Score { $score }
web-past = Round { $round }: { $what }, scored { $points }.
web-past-game = { $colour } against { $opponent }
web-past-forfeit = forfeit against { $opponent }
web-past-unplayed =
    { $kind ->
        [allocated] pairing-allocated bye
        [requested] requested bye
       *[absent] absent
    }
web-card-no-preference = no preference
web-card-difference = CD { $difference }
web-card-no-bye = no bye
web-card-unplayed = { $count } unplayed
web-card-topscorer = topscorer
web-key-white = had White
web-key-black = had Black
web-key-forfeit = forfeit
web-key-bye = pairing-allocated bye
web-key-absent = not paired
web-key-squares = Each square is a round, the first on the left, with the opponent in it and the points below.
web-key-facts = Then come the colour preference, the colour difference (CD), and recent floats: ↓3 is a downfloat in round 3.
web-card-of = Look again at the card of player { $player }.

## The pairing board.

web-your-boards = Your boards
web-pick-white = Pick the player with White.
web-pick-black = { $player } has White. Now pick Black.
web-pick-last = Only { $player } is left.
web-pick-done = Everyone is placed.
web-seat-white = White against { $opponent }
web-seat-black = Black against { $opponent }
web-give-bye = Give the bye
web-undo = Undo
web-clear = Clear
web-swap = Swap the colours
web-raise = Move this board up
web-remove = Remove this pair
web-remove-bye = Take back the bye
web-type = Or type the pairs
web-type-advice = White first, as in { $example }
web-undrawn = What is typed cannot be read as boards. Mend it, or clear it, before you pick more cards. Checking tells what is wrong with it.
web-keys = On the cards: arrows move, Enter picks, B gives the bye, S swaps colours, Delete unpairs, Ctrl+Z undoes.

## The other kinds of question.

web-spot-board = Where is the first error?
web-spot-nowhere = Nowhere
web-spot-article = The article that it breaks
web-spot-none = None: the pairing is right
web-why-article = The article that decides
web-why-none = None: nothing rules it out

## Step by step, and working.

web-read-lesson = Read the lesson
web-next-lesson = Next lesson
web-guided-exercise = Try it, step by step
web-handout = Handout to print
web-guide = Step by step
web-guide-check = Check this step
web-guide-show = Show me
web-guide-leave = Answer without the steps
web-guide-every = Ask me the steps that I have mastered too
web-guide-tables = All the players
web-tap-one = Tap one.
web-tap-some = Tap each of them. For nobody, leave this empty.
web-tap-pairs = Tap the two players of each pair.
web-tap-order = Tap the boards, from board 1 down.
web-my-working = My working
web-working-lead = Make a note for each bracket, and another for its remainder. Tap a line, and then its players. What you enter is marked and handed in with your answer. Any line may be left empty.
web-add-note = Add a bracket
web-then-article = After a pair, choose its article…
web-in-working = In your working, under “{ $line }”:
