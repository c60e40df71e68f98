format: 1
id: absolute-criteria-why-not-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-4 1-0, 5-2 1/2, 3-6 +-, 8 bye, 7 half-bye]
  - [8-1 1-0, 2-7 +-, 6-5 1/2, 4 bye, 3 half-bye]
  - [3-8 0-1, 2-1 1/2, 4-5 0-1, 7-6 0-1]
teaches: [C3]
questions:
  - kind: why_not
    pair: 5-1
