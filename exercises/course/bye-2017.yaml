format: 1
id: bye-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 7
rounds:
  - [4-1 0-1, 2-5 0-1, 6-3 1-0, 7 bye]
teaches: [A.5]
