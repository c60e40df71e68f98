format: 1
id: downfloater-scores-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 1/2, 5-2 0-1, 3-6 0-1]
  - [2-6 0-1, 3-1 1-0, 4-5 1/2]
  - [6-4 0-1, 2-3 1/2, 1-5 0-1]
teaches: [3.7, C1]
