format: 1
id: repeated-upfloat-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 7
rounds:
  - [4-1 0-1, 2-5 1-0, 6-3 1/2, 7 bye]
  - [1-7 1/2, 3-2 1/2, 5-6 1-0, 4 bye]
teaches: [C15]
