format: 1
id: both-preferences-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 1-0, 5-2 1/2, 3-6 0-1]
  - [6-1 0-1, 2-3 1/2, 4-5 1/2]
teaches: [E.1]
