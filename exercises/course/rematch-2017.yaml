format: 1
id: rematch-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 0-1, 5-2 0-1, 3-6 1-0]
teaches: [C.1]
