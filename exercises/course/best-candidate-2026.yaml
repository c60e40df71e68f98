format: 1
id: best-candidate-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 0-1, 2-5 1/2, 6-3 1/2]
  - [1-2 1-0, 5-6 1/2, 3-4 0-1]
teaches: [3.8]
