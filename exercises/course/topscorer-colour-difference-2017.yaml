format: 1
id: topscorer-colour-difference-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 10
rounds:
  - [6-1 1-0, 2-7 1-0, 8-3 0-1, 4-9 1-0, 10-5 1-0]
  - [4-2 1-0, 3-6 1-0, 1-10 1-0, 5-8 1/2, 7-9 0-1]
  - [3-4 1/2, 9-1 0-1, 2-10 1-0, 6-5 1/2, 8-7 1-0]
  - [2-3 1/2, 1-4 1-0, 8-6 1-0, 10-9 0-1, 5-7 1-0]
teaches: [C.8, A.7]
