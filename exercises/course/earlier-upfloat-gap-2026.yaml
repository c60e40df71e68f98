format: 1
id: earlier-upfloat-gap-2026
rules: 2026
total_rounds: 6
initial_colour: black
players: 8
rounds:
  - [5-1 1-0, 2-6 1-0, 7-3 0-1, 4-8 1-0]
  - [4-2 0-1, 3-5 1-0, 1-7 1/2, 6-8 0-1]
  - [2-3 1-0, 5-4 0-1, 8-1 1/2, 7-6 1-0]
  - [8-2 0-1, 3-4 0-1, 5-7 1/2, 1-6 1-0]
teaches: [C21]
