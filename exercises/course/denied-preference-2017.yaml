format: 1
id: denied-preference-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 1-0, 6-2 0-1, 3-7 1-0, 8-4 0-1]
teaches: [C.10, B.4, B.5]
