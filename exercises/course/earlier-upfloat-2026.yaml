format: 1
id: earlier-upfloat-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 9
rounds:
  - [5-1 0-1, 2-6 0-1, 7-3 0-1, 4-8 0-1, 9 bye]
  - [1-6 1/2, 3-9 0-1, 8-2 0-1, 5-4 0-1, 7 bye]
  - [9-1 0-1, 6-8 1-0, 2-7 1-0, 4-3 1-0, 5 bye]
teaches: [C17]
