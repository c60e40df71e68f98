## How this language is written. A further language needs only a folder like this one.

common-language-name = English
# ltr or rtl
common-direction = ltr
common-digits = 0123456789
common-decimal-sign = .
common-comma = ,{ " " }
common-and = { " " }and{ " " }
common-or = { " " }or{ " " }
common-white = White
common-black = Black

## Notation. It always runs from left to right, in Latin digits.

# The first player has White.
common-board = { $first }-{ $second }
# A pair with no colours yet.
common-pair = { "{" }{ $first },{ $second }{ "}" }
common-sequence = { "[" }{ $items }]
common-sequence-separator = ,{ " " }
common-white-letter = W
common-black-letter = B

## Errors and output.

common-error = Error:
common-warning = Warning:
common-print-failed = The output could not be written. { $cause }
common-write-failed = { $file } could not be written. { $cause }
common-write-over-input = { $file } is an input of this command, so it was not overwritten. Choose another name for the output.
common-write-no-folder = Its folder does not exist. Make the folder, or choose another.
common-write-is-folder = It is a folder. Give the name of a file.
common-write-disk-full = The disk is full. Free some space and try again.
common-write-denied = Writing there is not allowed. Close the file if another program has it open, or choose another place.
common-write-other = The system says: { $error }
