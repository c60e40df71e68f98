format: 1
id: alternate-colours-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 0-1, 5-2 0-1, 3-6 0-1]
  - [2-4 1-0, 6-1 0-1, 5-3 1/2]
  - [1-2 0-1, 4-3 0-1, 6-5 0-1]
teaches: [5.2.3]
