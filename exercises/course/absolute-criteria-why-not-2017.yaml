format: 1
id: absolute-criteria-why-not-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 0-1, 6-2 0-1, 3-7 1-0, 8-4 0-1]
  - [2-4 1-0, 5-3 1-0, 7-1 0-1, 8-6 0-1]
  - [5-2 0-1, 4-1 0-1, 3-6 1-0, 7-8 0-1]
teaches: [C.3]
questions:
  - kind: why_not
    pair: 1-6
