format: 1
id: subgroups-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 1-0, 6-2 1-0, 3-7 1-0, 8-4 1/2]
  - [3-1 1-0, 4-6 0-1, 2-8 1-0, 5-7 1/2]
teaches: [B.2, A.1, A.2, A.3, B.1, B.3]
