format: 1
total_rounds: 5
initial_colour: black
players: 8
rounds:
  - [5-1 0-1, 2-6 1-0, 7-3 0-1, 4-8 0-1]
  - [1-3 1-0, 8-2 0-1, 6-4 0-1, 7-5 0-1]
  - [2-1 1/2, 3-8 1-0, 4-5 1/2, 6-7 1-0]
