format: 1
id: earlier-upfloat-gap-2026
rules: 2026
total_rounds: 7
initial_colour: white
players: 7
rounds:
  - [1-4 1-0, 5-2 0-1, 3-6 1-0, 7 bye]
  - [7-1 0-1, 2-3 1/2, 4-5 0-1, 6 bye]
  - [1-2 1/2, 3-5 0-1, 6-7 1/2, 4 bye]
  - [5-1 1/2, 2-6 0-1, 7-4 0-1, 3 bye]
  - [1-3 0-1, 6-4 1-0, 5-7 1/2, 2 bye]
teaches: [C21]
