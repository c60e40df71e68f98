format: 1
id: look-ahead-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 10
rounds:
  - [1-6 0-1, 7-2 1/2, 3-8 1-0, 9-4 0-1, 5-10 1/2]
  - [4-3 1-0, 6-5 1-0, 10-7 1/2, 2-1 1-0, 8-9 1-0]
teaches: [C8]
