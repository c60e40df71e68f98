format: 1
id: second-bye-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 9
rounds:
  - [5-1 1/2, 2-6 0-1, 7-3 0-1, 4-8 1/2, 9 bye]
  - [3-9 1-0, 6-4 0-1, 8-5 0-1, 1-2 0-1, 7 bye]
  - [5-3 0-1, 4-7 1-0, 9-6 0-1, 2-8 1/2, 1 bye]
teaches: [C2]
