format: 1
id: exchange-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 1/2, 6-2 1/2, 3-7 1-0, 8-4 0-1]
teaches: [D.2, B.6]
