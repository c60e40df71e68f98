format: 1
id: earlier-downfloat-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 7
rounds:
  - [4-1 0-1, 2-5 1/2, 6-3 0-1, 7 bye]
  - [1-7 1/2, 3-2 0-1, 5-4 1-0, 6 bye]
  - [2-1 1-0, 7-5 1-0, 4-6 1-0, 3 bye]
teaches: [C.14]
