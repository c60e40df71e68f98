format: 1
id: stronger-preference-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 1/2, 2-5 1-0, 6-3 1-0]
  - [6-2 0-1, 1-3 1/2, 5-4 1-0]
teaches: [E.2]
