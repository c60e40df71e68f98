format: 1
id: colour-preferences-2026
rules: 2026
total_rounds: 3
initial_colour: white
players: 8
rounds:
  - [1-5 1-0, 6-2 0-1, 3-7 1-0, 8-4 0-1]
teaches: [C12, 1.7, 4.2, 5.2.1]
