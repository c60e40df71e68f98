format: 1
id: earlier-upfloat-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 7
rounds:
  - [1-4 1-0, 5-2 1-0, 3-6 1/2, 7 bye]
  - [7-1 1/2, 6-5 1-0, 2-3 0-1, 4 bye]
  - [1-6 1-0, 3-7 1-0, 4-5 1-0, 2 bye]
teaches: [C17]
