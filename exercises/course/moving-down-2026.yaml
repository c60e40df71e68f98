format: 1
id: moving-down-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 9
rounds:
  - [1-5 0-1, 6-2 0-1, 3-7 0-1, 8-4 1-0, 9 bye]
teaches: [3.3, 1.4, C12]
