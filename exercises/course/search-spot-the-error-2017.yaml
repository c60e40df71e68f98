format: 1
id: search-spot-the-error-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 1-0, 5-2 1-0, 3-6 1-0]
teaches: [D.1]
questions:
  - kind: spot_error
    published: [3-1, 6-5, 2-4]
