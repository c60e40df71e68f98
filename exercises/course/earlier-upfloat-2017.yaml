format: 1
id: earlier-upfloat-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 7
rounds:
  - [1-4 1/2, 5-2 1/2, 3-6 1/2, 7 bye]
  - [7-1 1-0, 2-3 1/2, 4-5 1-0, 6 bye]
  - [6-7 0-1, 3-4 0-1, 1-2 1/2, 5 bye]
teaches: [C.15]
