format: 1
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 0-1, 5-2 0-1, 3-6 1/2]
  - [2-4 1-0, 1-3 1/2, 6-5 1-0]
  - [6-2 1/2, 4-3 0-1, 5-1 1-0]
