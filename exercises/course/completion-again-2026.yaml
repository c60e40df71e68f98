format: 1
id: completion-again-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 1-0, 6-2 0-1, 3-7 0-1, 8-4 0-1]
  - [4-1 0-1, 2-7 0-1, 6-3 1-0, 5-8 0-1]
  - [7-1 0-1, 8-2 0-1, 4-6 1/2, 3-5 1-0]
teaches: [C4, 1.9]
