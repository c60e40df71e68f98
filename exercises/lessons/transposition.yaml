format: 1
total_rounds: 5
initial_colour: black
players: 12
rounds:
  - [7-1 0-1, 2-8 0-1, 9-3 0-1, 4-10 1-0, 11-5 1-0, 6-12 1-0]
