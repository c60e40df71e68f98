format: 1
id: exchange-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 1-0, 6-2 1-0, 3-7 1/2, 8-4 1/2]
teaches: [4.3, 3.6]
