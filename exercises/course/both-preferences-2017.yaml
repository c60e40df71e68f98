format: 1
id: both-preferences-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 0-1, 2-5 1-0, 6-3 0-1]
teaches: [E.1]
