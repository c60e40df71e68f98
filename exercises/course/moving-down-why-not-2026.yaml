format: 1
id: moving-down-why-not-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 1-0, 6-2 1/2, 3-7 1-0, 8-4 1-0]
  - [3-1 0-1, 2-8 0-1, 4-6 1/2, 5-7 1-0]
teaches: [C8]
questions:
  - kind: why_not
    pair: 3-5
