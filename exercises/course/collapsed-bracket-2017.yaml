format: 1
id: collapsed-bracket-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 0-1, 2-5 1-0, 6-3 0-1]
  - [1-2 1/2, 3-4 0-1, 5-6 1-0]
  - [5-1 0-1, 2-3 0-1, 4-6 1/2]
teaches: [A.9]
