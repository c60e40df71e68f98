format: 1
id: moving-down
rules: 2017
total_rounds: 5
initial_colour: white
players: 9
rounds:
  - [1-5 0-1, 6-2 0-1, 3-7 0-1, 8-4 1-0, 9 bye]
teaches: [B.3, A.4, C.10]
