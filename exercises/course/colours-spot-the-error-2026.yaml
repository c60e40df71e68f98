format: 1
id: colours-spot-the-error-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 7
rounds:
  - [1-4 1-0, 5-2 1/2, 3-6 1-0, 7 bye]
  - [7-1 1/2, 2-3 1-0, 4-5 1/2, 6 bye]
teaches: [5.2.2]
questions:
  - kind: spot_error
    published: [1-2, 3-7, 5-6, 4 bye]
