format: 1
total_rounds: 6
initial_colour: white
players: 9
rounds:
  - [1-5 1-0, 6-2 0-1, 3-7 1/2, 8-4 1/2, 9 bye]
  - [9-1 1/2, 2-3 1/2, 7-8 1/2, 4-6 0-1, 5 bye]
  - [1-2 1/2, 5-9 1/2, 3-8 1-0, 6-7 1-0, 4 bye]
  - [6-1 0-1, 9-3 0-1, 2-4 0-1, 7-5 0-1, 8 bye]
