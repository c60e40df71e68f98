format: 1
total_rounds: 5
initial_colour: black
players: 10
rounds:
  - [6-1 0-1, 2-7 1-0, 8-3 0-1, 4-9 0-1, 10-5 0-1]
  - [1-3 0-1, 5-2 0-1, 9-6 0-1, 8-4 0-1, 7-10 0-1]
