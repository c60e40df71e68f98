## Questions that are answered with numbers.

exercise-name-compute = Work out a tie-break
exercise-name-rank = Rank tied players
exercise-field-value = Value
exercise-field-order = Order
exercise-field-player = Player
exercise-number = “{ $text }” is not a number.
exercise-number-fix = Write one number, with at most two decimals.
exercise-numbers = “{ $text }” is not a row of numbers.
exercise-numbers-fix = Write the numbers with spaces between them, and a question mark for any that you leave out.
exercise-unclear = “{ $text }” cannot be read as an answer to this question.
