format: 1
id: rematch-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 0-1, 2-5 0-1, 6-3 0-1]
teaches: [C1]
