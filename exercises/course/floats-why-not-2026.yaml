format: 1
id: floats-why-not-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 8
rounds:
  - [5-1 1-0, 2-6 1/2, 7-3 1/2, 4-8 1/2]
  - [3-5 0-1, 8-2 0-1, 6-4 1/2, 1-7 1-0]
teaches: [C15]
questions:
  - kind: why_not
    pair: 6-3
