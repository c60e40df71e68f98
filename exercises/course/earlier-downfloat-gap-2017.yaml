format: 1
id: earlier-downfloat-gap-2017
rules: 2017
total_rounds: 6
initial_colour: black
players: 7
rounds:
  - [4-1 1/2, 2-5 1-0, 6-3 0-1, 7 bye]
  - [7-2 1/2, 3-4 1-0, 1-6 0-1, 5 bye]
  - [2-3 0-1, 5-7 0-1, 6-4 0-1, 1 bye]
  - [3-7 1-0, 4-2 0-1, 5-1 1-0, 6 bye]
teaches: [C.18]
