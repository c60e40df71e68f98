format: 1
id: repeated-upfloat-gap-2026
rules: 2026
total_rounds: 6
initial_colour: black
players: 7
rounds:
  - [4-1 0-1, 2-5 1-0, 6-3 1/2, 7 bye]
  - [1-7 1-0, 3-2 1-0, 5-6 1/2, 4 bye]
  - [3-1 0-1, 2-6 1-0, 7-4 0-1, 5 bye]
  - [1-2 1-0, 4-5 1/2, 7-3 1-0, 6 bye]
teaches: [C19]
