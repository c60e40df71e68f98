format: 1
id: denied-preference-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 8
rounds:
  - [5-1 0-1, 2-6 0-1, 7-3 1-0, 4-8 1-0]
teaches: [C12, 3.4, 3.5]
