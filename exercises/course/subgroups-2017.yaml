format: 1
id: subgroups-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 1-0, 5-2 0-1, 3-6 1-0]
teaches: [B.2, A.1, A.2, A.3, B.1, B.3]
