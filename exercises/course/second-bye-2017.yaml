format: 1
id: second-bye-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 7
rounds:
  - [1-4 1-0, 5-2 1/2, 3-6 1/2, 7 bye]
  - [7-1 0-1, 2-3 1-0, 6-5 1-0, 4 bye]
  - [1-2 1/2, 4-6 0-1, 3-7 1/2, 5 bye]
teaches: [C.2]
