format: 1
id: subgroups-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 8
rounds:
  - [5-1 1-0, 2-6 0-1, 7-3 0-1, 4-8 0-1]
  - [3-6 0-1, 8-5 1-0, 1-4 0-1, 7-2 1-0]
teaches: [3.2, 1.1, 1.2, 1.3, 3.1, 3.3]
