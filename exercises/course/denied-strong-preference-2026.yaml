format: 1
id: denied-strong-preference-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 7
rounds:
  - [4-1 1-0, 2-5 1/2, 6-3 1/2, 7 bye]
  - [7-4 1/2, 3-2 0-1, 5-6 0-1, 1 bye]
  - [2-7 0-1, 4-6 1-0, 1-3 1/2, 5 bye]
teaches: [C13]
