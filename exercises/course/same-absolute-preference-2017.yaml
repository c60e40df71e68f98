format: 1
id: same-absolute-preference-2017
rules: 2017
total_rounds: 6
initial_colour: white
players: 7
rounds:
  - [1-4 1/2, 5-2 0-1, 3-6 1-0, 7 bye]
  - [2-7 0-1, 4-3 1/2, 6-1 0-1, 5 bye]
  - [7-1 1/2, 3-2 1-0, 4-5 0-1, 6 bye]
  - [7-3 0-1, 1-5 1-0, 2-6 0-1, 4 bye]
teaches: [C.3]
