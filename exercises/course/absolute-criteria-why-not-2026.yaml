format: 1
id: absolute-criteria-why-not-2026
rules: 2026
total_rounds: 6
initial_colour: white
players: 7
rounds:
  - [1-4 1/2, 5-2 0-1, 3-6 1/2, 7 bye]
  - [2-7 0-1, 6-1 0-1, 4-3 0-1, 5 bye]
  - [7-1 1/2, 3-5 1-0, 4-2 1/2, 6 bye]
  - [7-3 0-1, 1-2 1-0, 5-6 1/2, 4 bye]
teaches: [C3]
questions:
  - kind: why_not
    pair: 7-4
