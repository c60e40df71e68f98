format: 1
id: repeated-downfloat-gap-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 8
rounds:
  - [5-1 1/2, 2-6 0-1, 7-3 0-1, 4-8 0-1]
  - [3-6 1/2, 8-5 0-1, 1-2 1/2, 7-4 1-0]
  - [5-3 0-1, 6-1 1-0, 8-7 1-0, 2-4 1-0]
teaches: [C18]
