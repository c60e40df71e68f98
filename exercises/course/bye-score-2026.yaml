format: 1
id: bye-score-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 7
rounds:
  - [1-4 0-1, 5-2 1-0, 3-6 1/2, 7 bye]
  - [4-7 1/2, 6-5 0-1, 2-3 1/2, 1 bye]
teaches: [C5]
