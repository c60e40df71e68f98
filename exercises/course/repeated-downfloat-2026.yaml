format: 1
id: repeated-downfloat-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 7
rounds:
  - [4-1 0-1, 2-5 1/2, 6-3 1-0, 7 bye]
teaches: [C14, 1.4]
