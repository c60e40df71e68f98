format: 1
id: mild-preferences-2026
rules: 2026
total_rounds: 3
initial_colour: white
players: 8
rounds:
  - [1-5 1-0, 6-2 0-1, 3-7 1-0, 8-4 0-1]
  - [4-1 0-1, 2-3 1-0, 5-8 1-0, 7-6 0-1]
teaches: [5.2.1, 1.3, 1.7]
