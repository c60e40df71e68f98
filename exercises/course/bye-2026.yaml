format: 1
id: bye-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 7
rounds:
  - [1-4 1-0, 5-2 0-1, 3-6 0-1, 7 bye]
teaches: [1.5]
