format: 1
id: earlier-downfloat-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 7
rounds:
  - [4-1 1-0, 2-5 0-1, 6-3 1-0, 7 bye]
  - [7-4 0-1, 5-6 0-1, 1-2 1/2, 3 bye]
teaches: [C16]
