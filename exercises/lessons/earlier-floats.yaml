format: 1
total_rounds: 5
initial_colour: white
players: 7
rounds:
  - [1-4 1/2, 5-2 1-0, 3-6 0-1, 7 bye]
  - [7-5 1/2, 6-1 0-1, 4-3 0-1, 2 bye]
