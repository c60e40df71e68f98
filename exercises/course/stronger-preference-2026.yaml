format: 1
id: stronger-preference-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 1-0, 2-5 1-0, 6-3 1-0]
  - [4-2 0-1, 1-6 1-0, 3-5 1/2]
teaches: [5.2.2]
