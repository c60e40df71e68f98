format: 1
id: look-ahead-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 9
rounds:
  - [5-1 0-1, 2-6 0-1, 7-3 1/2, 4-8 1-0, 9 bye]
  - [1-9 1/2, 6-4 0-1, 3-2 1-0, 8-7 1-0, 5 bye]
teaches: [C.7]
