format: 1
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 1-0, 5-2 1/2, 3-6 1-0]
  - [3-1 1-0, 2-4 1/2, 6-5 1/2]
  - [5-3 0-1, 1-2 1/2, 4-6 1/2]
