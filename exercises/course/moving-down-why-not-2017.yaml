format: 1
id: moving-down-why-not-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 0-1, 6-2 1/2, 3-7 1-0, 8-4 1/2]
  - [5-3 1/2, 2-8 1-0, 4-6 0-1, 7-1 1/2]
  - [3-2 1-0, 6-5 0-1, 1-4 1-0, 8-7 1/2]
teaches: [C.7]
questions:
  - kind: why_not
    pair: 6-7
