format: 1
id: same-absolute-preference-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 8
rounds:
  - [5-1 1-0, 2-6 0-1, 7-3 0-1, 4-8 1-0]
  - [3-5 1-0, 6-4 1-0, 1-7 1/2, 8-2 0-1]
  - [6-3 0-1, 2-4 1-0, 5-7 1/2, 8-1 1-0]
teaches: [C.3]
