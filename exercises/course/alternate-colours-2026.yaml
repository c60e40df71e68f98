format: 1
id: alternate-colours-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 1/2, 6-2 1/2, 3-7 1-0, 8-4 1-0]
  - [8-3 1/2, 2-1 1/2, 5-6 1/2, 4-7 1-0]
  - [3-2 1-0, 1-8 1/2, 6-4 1/2, 7-5 0-1]
teaches: [5.2.3]
