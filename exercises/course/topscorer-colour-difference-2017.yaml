format: 1
id: topscorer-colour-difference-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 8
rounds:
  - [5-1 1-0, 2-6 1-0, 7-3 0-1, 4-8 1/2]
  - [3-2 0-1, 8-5 1-0, 1-4 0-1, 6-7 0-1]
  - [2-8 0-1, 4-3 1/2, 5-7 1/2, 6-1 1/2]
  - [7-8 1-0, 4-2 1-0, 3-1 0-1, 5-6 1-0]
teaches: [C.8, A.7]
