format: 1
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 1-0, 6-2 0-1, 3-7 0-1, 8-4 1-0]
  - [7-1 0-1, 2-8 1-0, 5-3 0-1, 4-6 1-0]
