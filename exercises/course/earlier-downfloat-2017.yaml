format: 1
id: earlier-downfloat-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 7
rounds:
  - [1-4 0-1, 5-2 0-1, 3-6 0-1, 7 bye]
  - [2-6 1-0, 4-7 1-0, 3-1 1/2, 5 bye]
teaches: [C.14]
