format: 1
id: repeated-downfloat-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 0-1, 2-5 1-0, 6-3 +-]
teaches: [C.12, A.4]
