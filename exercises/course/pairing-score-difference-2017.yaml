format: 1
id: pairing-score-difference-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 1-0, 2-5 1-0, 6-3 1-0]
  - [4-2 1/2, 1-6 1-0, 3-5 1/2]
  - [6-4 1-0, 2-3 0-1, 5-1 0-1]
teaches: [B.7, C.1]
