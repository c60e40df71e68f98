format: 1
id: most-pairs-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 8
rounds:
  - [5-1 0-1, 2-6 1-0, 7-3 0-1, 4-8 1-0]
  - [1-4 1-0, 3-2 0-1, 8-5 1-0, 6-7 1-0]
teaches: [C1, 4.2]
