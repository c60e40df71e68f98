format: 1
id: transposition-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 10
rounds:
  - [1-6 1-0, 7-2 0-1, 3-8 0-1, 9-4 1-0, 5-10 0-1]
teaches: [D.1, B.6]
