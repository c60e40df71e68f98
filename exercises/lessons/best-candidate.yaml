format: 1
total_rounds: 5
initial_colour: black
players: 8
rounds:
  - [5-1 1/2, 2-6 1/2, 7-3 0-1, 4-8 1/2]
  - [3-2 1-0, 1-4 +-, 6-5 1-0, 8-7 0-1]
  - [1-3 0-1, 7-6 1/2, 2-8 1-0, 5-4 0-1]
