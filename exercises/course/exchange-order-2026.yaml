format: 1
id: exchange-order-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 12
rounds:
  - [7-1 0-1, 2-8 1/2, 9-3 1-0, 4-10 1-0, 11-5 1/2, 6-12 1-0]
  - [1-6 1/2, 9-4 0-1, 5-2 1/2, 8-11 1-0, 3-10 1-0, 12-7 0-1]
teaches: [4.3, 3.6]
