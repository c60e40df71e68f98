format: 1
id: denied-strong-preference-2017
rules: 2017
total_rounds: 6
initial_colour: white
players: 7
rounds:
  - [1-4 1/2, 5-2 1/2, 3-6 0-1, 7 bye]
  - [6-7 1/2, 2-1 0-1, 4-5 1/2, 3 bye]
  - [1-6 1/2, 7-4 1-0, 5-3 0-1, 2 bye]
  - [3-7 1-0, 6-2 0-1, 5-1 1/2, 4 bye]
teaches: [C.11]
