format: 1
id: colour-preferences
rules: 2017
total_rounds: 3
initial_colour: white
players: 8
rounds:
  - [1-5 1-0, 6-2 0-1, 3-7 1-0, 8-4 0-1]
teaches: [C.10, A.6, D.1, E.1]
