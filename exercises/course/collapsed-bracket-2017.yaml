format: 1
id: collapsed-bracket-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 1/2, 5-2 1-0, 3-6 0-1]
  - [6-5 1/2, 2-1 1-0, 4-3 0-1]
  - [5-3 1-0, 1-6 1-0, 4-2 1/2]
teaches: [A.9]
