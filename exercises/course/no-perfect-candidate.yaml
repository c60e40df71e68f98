format: 1
id: no-perfect-candidate
rules: 2017
total_rounds: 5
initial_colour: white
players: 9
rounds:
  - [1-5 0-1, 6-2 0-1, 3-7 0-1, 8-4 1-0, 9 bye]
  - [2-8 1-0, 5-9 1-0, 7-1 1-0, 4-3 1-0, 6 bye]
  - [7-2 0-1, 8-5 1-0, 9-6 1-0, 1-4 1-0, 3 bye]
  - [2-9 1/2, 5-7 0-1, 3-8 0-1, 6-1 1-0, 4 bye]
teaches: [C.1, B.8, E.3]
