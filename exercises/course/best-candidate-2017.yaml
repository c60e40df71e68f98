format: 1
id: best-candidate-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 0-1, 2-5 1/2, 6-3 1/2]
  - [1-2 1-0, 5-6 0-1, 3-4 1-0]
teaches: [B.8]
