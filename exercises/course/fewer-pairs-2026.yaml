format: 1
id: fewer-pairs-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 1/2, 2-5 1/2, 6-3 1/2]
  - [1-6 1-0, 3-2 1-0, 5-4 1-0]
  - [3-1 0-1, 6-5 1-0, 2-4 1/2]
teaches: [C6]
