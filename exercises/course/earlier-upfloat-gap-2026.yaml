format: 1
id: earlier-upfloat-gap-2026
rules: 2026
total_rounds: 7
initial_colour: white
players: 8
rounds:
  - [1-5 1-0, 6-2 1-0, 3-7 0-1, 8-4 0-1]
  - [7-1 0-1, 4-6 1-0, 2-8 0-1, 5-3 1/2]
  - [1-4 0-1, 6-7 1/2, 8-5 1/2, 3-2 1/2]
  - [4-7 0-1, 8-1 1/2, 3-6 1-0, 5-2 0-1]
  - [4-3 0-1, 7-8 0-1, 2-1 1/2, 6-5 0-1]
teaches: [C21]
