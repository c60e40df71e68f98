format: 1
id: same-absolute-preference-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 7
rounds:
  - [1-4 0-1, 5-2 0-1, 3-6 0-1, 7 bye]
  - [2-6 1-0, 4-7 1-0, 3-1 1/2, 5 bye]
  - [4-2 1-0, 7-5 1/2, 6-1 1/2, 3 bye]
teaches: [C3]
