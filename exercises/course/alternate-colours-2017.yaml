format: 1
id: alternate-colours-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 8
rounds:
  - [5-1 0-1, 2-6 1-0, 7-3 1-0, 4-8 1-0]
  - [1-4 1-0, 7-2 0-1, 3-6 0-1, 8-5 0-1]
  - [2-1 1-0, 6-4 1-0, 5-7 1-0, 8-3 0-1]
teaches: [E.3]
