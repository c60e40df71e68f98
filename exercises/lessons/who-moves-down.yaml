format: 1
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 1-0, 5-2 1/2, 3-6 1/2]
  - [2-1 0-1, 6-5 0-1, 4-3 0-1]
  - [1-5 1/2, 3-2 0-1, 4-6 0-1]
