format: 1
id: topscorer-colour-run-2017
rules: 2017
total_rounds: 6
initial_colour: black
players: 8
rounds:
  - [5-1 1/2, 2-6 1-0, 7-3 1-0, 4-8 1/2]
  - [7-2 1/2, 1-4 1/2, 8-5 1/2, 3-6 1/2]
  - [2-1 1/2, 4-7 1-0, 5-3 0-1, 6-8 1/2]
  - [4-2 1/2, 1-7 1-0, 3-8 1/2, 6-5 1-0]
  - [1-6 1-0, 8-2 0-1, 3-4 0-1, 7-5 0-1]
teaches: [C.9]
