format: 1
id: topscorer-colour-run-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 0-1, 3-5 0-1, 6 bye, 2 absent]
  - [1-6 1-0, 5-2 0-1, 4 bye, 3 absent]
  - [2-4 1/2, 6-5 1-0, 3 bye, 1 half-bye]
  - [2-1 1-0, 6-3 0-1, 5-4 -+]
teaches: [C.9]
