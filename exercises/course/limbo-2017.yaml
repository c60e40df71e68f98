format: 1
id: limbo-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 1/2, 5-2 1/2, 3-6 1-0]
  - [2-3 0-1, 4-5 0-1, 6-1 0-1]
  - [3-5 1-0, 1-2 0-1, 6-4 1/2]
teaches: [B.2]
