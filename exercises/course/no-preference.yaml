format: 1
id: no-preference
rules: 2017
total_rounds: 3
initial_colour: white
players: 7
rounds:
  - [1-4 1-0, 5-2 0-1, 3-6 1-0, 7 bye]
teaches: [C.10, A.6, E.1]
