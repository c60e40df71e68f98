format: 1
id: earlier-upfloat-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 9
rounds:
  - [5-1 1-0, 2-6 1-0, 7-3 1-0, 4-8 0-1, 9 bye]
  - [8-2 0-1, 9-5 0-1, 1-7 1-0, 3-4 1-0, 6 bye]
  - [2-5 1-0, 6-1 0-1, 8-3 0-1, 7-9 0-1, 4 bye]
teaches: [C.15]
