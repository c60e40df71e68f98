format: 1
id: repeated-upfloat-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 7
rounds:
  - [4-1 1-0, 2-5 1/2, 6-3 0-1, 7 bye]
  - [3-7 1/2, 5-4 1/2, 1-2 1-0, 6 bye]
teaches: [C.13]
