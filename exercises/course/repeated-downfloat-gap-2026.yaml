format: 1
id: repeated-downfloat-gap-2026
rules: 2026
total_rounds: 6
initial_colour: black
players: 7
rounds:
  - [4-1 1/2, 2-5 1-0, 6-3 0-1, 7 bye]
  - [7-2 0-1, 3-4 1-0, 1-6 1-0, 5 bye]
  - [2-3 1-0, 5-1 1/2, 4-7 1-0, 6 bye]
  - [1-2 0-1, 3-5 0-1, 6-7 1-0, 4 bye]
teaches: [C18]
