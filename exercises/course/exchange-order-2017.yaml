format: 1
id: exchange-order-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 12
rounds:
  - [7-1 0-1, 2-8 1-0, 9-3 0-1, 4-10 1-0, 11-5 1-0, 6-12 0-1]
  - [1-4 1-0, 12-2 0-1, 3-11 1-0, 5-9 1-0, 8-6 1-0, 10-7 0-1]
teaches: [D.2, B.6]
