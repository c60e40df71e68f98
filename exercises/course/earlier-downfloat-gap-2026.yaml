format: 1
id: earlier-downfloat-gap-2026
rules: 2026
total_rounds: 6
initial_colour: white
players: 7
rounds:
  - [1-4 0-1, 5-2 1/2, 3-6 1-0, 7 bye]
  - [7-3 1/2, 4-5 1/2, 2-1 0-1, 6 bye]
  - [3-4 0-1, 6-7 1/2, 1-5 0-1, 2 bye]
  - [4-7 1/2, 5-3 0-1, 6-2 1-0, 1 bye]
teaches: [C20]
