format: 1
id: denied-strong-preference-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 9
rounds:
  - [5-1 1/2, 2-6 1/2, 7-3 1-0, 4-8 1-0, 9 bye]
  - [9-4 0-1, 1-7 1/2, 6-5 1-0, 3-2 1-0, 8 bye]
  - [4-6 1-0, 7-9 1/2, 8-1 0-1, 5-3 1/2, 2 bye]
teaches: [C13]
