format: 1
id: denied-preference-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 8
rounds:
  - [5-1 0-1, 2-6 1/2, 7-3 1-0, 4-8 1-0]
teaches: [C.10, B.4, B.5]
