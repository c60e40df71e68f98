format: 1
id: completion-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 1-0, 2-5 1/2, 6-3 1-0]
  - [6-4 1/2, 1-2 1-0, 5-3 1-0]
  - [4-5 0-1, 1-6 1-0, 3-2 0-1]
teaches: [C4, 1.9]
