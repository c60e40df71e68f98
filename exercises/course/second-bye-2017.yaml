format: 1
id: second-bye-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 5
rounds:
  - [1-3 1-0, 4-2 0-1, 5 bye]
  - [5-1 1-0, 2-3 0-1, 4 bye]
teaches: [C.2]
