format: 1
id: floats-why-not-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 0-1, 6-2 0-1, 3-7 1/2, 8-4 0-1]
  - [2-4 1/2, 5-3 0-1, 7-1 0-1, 8-6 0-1]
teaches: [C.13]
questions:
  - kind: why_not
    pair: 4-1
