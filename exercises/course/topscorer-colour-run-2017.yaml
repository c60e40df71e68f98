format: 1
id: topscorer-colour-run-2017
rules: 2017
total_rounds: 6
initial_colour: black
players: 9
rounds:
  - [5-1 1-0, 2-6 1/2, 7-3 1-0, 4-8 1/2, 9 bye]
  - [9-5 0-1, 6-7 0-1, 8-2 0-1, 1-4 0-1, 3 bye]
  - [5-7 1-0, 2-4 1-0, 3-9 1-0, 8-6 1/2, 1 bye]
  - [2-5 1/2, 4-3 0-1, 7-8 1-0, 9-1 0-1, 6 bye]
  - [3-5 1-0, 7-2 0-1, 1-6 1-0, 4-9 0-1, 8 bye]
teaches: [C.9]
