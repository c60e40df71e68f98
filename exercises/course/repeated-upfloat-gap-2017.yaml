format: 1
id: repeated-upfloat-gap-2017
rules: 2017
total_rounds: 6
initial_colour: white
players: 7
rounds:
  - [1-4 0-1, 5-2 0-1, 3-6 1-0, 7 bye]
  - [2-7 -+, 4-3 -+, 6-1 +-, 5 bye]
  - [7-3 1/2, 2-6 0-1, 4-5 -+, 1 bye]
  - [6-7 0-1, 4-5 1-0, 2-1 1/2, 3 absent]
teaches: [C.17]
