format: 1
id: no-preference-2026
rules: 2026
total_rounds: 3
initial_colour: white
players: 7
rounds:
  - [1-4 1-0, 5-2 0-1, 3-6 1-0, 7 bye]
teaches: [C12, 1.7, 5.2.1]
