format: 1
id: alternate-colours-2026
rules: 2026
total_rounds: 6
initial_colour: black
players: 8
rounds:
  - [5-1 1/2, 2-6 1-0, 7-3 1-0, 4-8 1-0]
  - [4-2 1-0, 1-7 1-0, 3-5 1/2, 6-8 0-1]
  - [1-4 1/2, 2-7 1/2, 8-5 1-0, 6-3 1-0]
  - [7-4 1/2, 8-1 0-1, 3-2 1/2, 5-6 1-0]
teaches: [5.2.3]
