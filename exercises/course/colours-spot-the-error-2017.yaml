format: 1
id: colours-spot-the-error-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 7
rounds:
  - [4-1 1-0, 2-5 1-0, 6-3 0-1, 7 bye]
  - [7-2 0-1, 3-4 0-1, 1-6 1-0, 5 bye]
teaches: [E.2]
questions:
  - kind: spot_error
    published: [2-4, 5-1, 7-3, 6 bye]
