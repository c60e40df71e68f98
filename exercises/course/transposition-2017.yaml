format: 1
id: transposition-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 1/2, 6-2 1/2, 3-7 1/2, 8-4 1/2]
teaches: [D.1, B.6]
