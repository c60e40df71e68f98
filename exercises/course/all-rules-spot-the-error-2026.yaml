format: 1
id: all-rules-spot-the-error-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 9
rounds:
  - [1-5 1/2, 6-2 1-0, 3-7 1-0, 8-4 1-0, 9 bye]
  - [8-3 1-0, 9-6 1-0, 2-1 0-1, 5-4 0-1, 7 bye]
  - [9-8 1-0, 7-1 1-0, 4-3 1-0, 6-5 1/2, 2 bye]
teaches: [C16]
questions:
  - kind: spot_error
    published: [4-9, 7-8, 1-6, 3-2, 5 bye]
