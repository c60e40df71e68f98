format: 1
id: earlier-downfloat-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 9
rounds:
  - [5-1 0-1, 2-6 1/2, 7-3 0-1, 4-8 0-1, 9 bye]
  - [1-8 1-0, 3-9 1-0, 4-2 0-1, 6-5 1-0, 7 bye]
teaches: [C16]
