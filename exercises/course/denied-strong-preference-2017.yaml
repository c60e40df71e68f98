format: 1
id: denied-strong-preference-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 7
rounds:
  - [4-1 0-1, 2-5 1-0, 6-3 1-0, 7 bye]
  - [1-6 1-0, 7-2 0-1, 5-4 1/2, 3 half-bye]
  - [2-1 1/2, 6-7 1/2, 3-5 1-0, 4 bye]
teaches: [C.11]
