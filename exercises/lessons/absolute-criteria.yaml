format: 1
total_rounds: 5
initial_colour: white
players: 9
rounds:
  - [1-5 1-0, 6-2 1/2, 3-7 1-0, 8-4 1-0, 9 bye]
  - [8-1 0-1, 9-3 0-1, 2-4 1/2, 5-6 1-0, 7 bye]
  - [1-3 1/2, 7-2 1/2, 5-9 1/2, 6-8 1-0, 4 bye]
