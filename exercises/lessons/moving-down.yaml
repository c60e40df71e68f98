format: 1
total_rounds: 5
initial_colour: black
players: 8
rounds:
  - [5-1 0-1, 2-6 1-0, 7-3 0-1, 4-8 1/2]
