format: 1
total_rounds: 5
initial_colour: black
players: 8
rounds:
  - [5-1 1/2, 2-6 1-0, 7-3 1/2, 4-8 1-0]
  - [4-2 1-0, 1-7 1/2, 3-5 1-0, 6-8 1-0]
  - [3-4 0-1, 2-1 0-1, 7-6 1-0, 8-5 1-0]
