format: 1
id: both-preferences-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 1-0, 5-2 0-1, 3-6 1-0]
teaches: [5.2.1]
