format: 1
id: bye-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 5
rounds:
  - [1-3 1-0, 4-2 1/2, 5 bye]
teaches: [1.5]
