format: 1
id: most-pairs-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 0-1, 6-2 1/2, 3-7 1/2, 8-4 1-0]
  - [5-8 1/2, 2-3 0-1, 7-6 0-1, 4-1 1-0]
teaches: [C.1, D.1]
