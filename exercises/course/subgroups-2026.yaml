format: 1
id: subgroups-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 0-1, 2-5 1-0, 6-3 0-1]
teaches: [3.2, 1.1, 1.2, 1.3, 3.1, 3.3]
