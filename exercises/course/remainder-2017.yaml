format: 1
id: remainder-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 10
rounds:
  - [1-6 1-0, 7-2 1-0, 3-8 0-1, 9-4 1-0, 5-10 1-0]
teaches: [B.3]
