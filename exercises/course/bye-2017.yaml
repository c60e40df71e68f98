format: 1
id: bye-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 5
rounds:
  - [3-1 0-1, 2-4 0-1, 5 bye]
teaches: [A.5]
