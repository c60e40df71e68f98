format: 1
total_rounds: 5
initial_colour: black
players: 10
rounds:
  - [6-1 0-1, 3-7 1-0, 8-4 -+, 5-9 0-1, 10 bye, 2 half-bye]
