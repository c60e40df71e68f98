format: 1
id: completion-again-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 7
rounds:
  - [1-4 1-0, 5-2 0-1, 3-6 1-0, 7 bye]
  - [7-1 0-1, 2-3 0-1, 4-5 1/2, 6 bye]
  - [1-3 1-0, 6-7 1/2, 4-2 0-1, 5 bye]
teaches: [C4, 1.9]
