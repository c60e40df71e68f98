format: 1
id: best-candidate-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 1/2, 2-5 1/2, 6-3 0-1]
  - [3-2 1/2, 5-4 1/2, 1-6 1/2]
teaches: [B.8]
