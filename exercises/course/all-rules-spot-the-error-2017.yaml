format: 1
id: all-rules-spot-the-error-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 9
rounds:
  - [1-5 1-0, 6-2 1-0, 3-7 0-1, 8-4 1/2, 9 bye]
  - [7-1 0-1, 9-6 0-1, 4-3 1-0, 2-8 0-1, 5 bye]
teaches: [C.14]
questions:
  - kind: spot_error
    published: [1-6, 5-4, 8-7, 3-9, 2 bye]
