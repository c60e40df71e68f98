format: 1
id: search-spot-the-error-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 1/2, 6-2 1/2, 3-7 1/2, 8-4 1-0]
teaches: [4.2]
questions:
  - kind: spot_error
    published: [5-8, 7-1, 2-3, 4-6]
