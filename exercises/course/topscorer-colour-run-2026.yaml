format: 1
id: topscorer-colour-run-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 10
rounds:
  - [6-1 0-1, 2-7 0-1, 8-3 1/2, 4-9 1-0, 10-5 0-1]
  - [1-5 1-0, 7-4 1-0, 3-2 1-0, 6-8 1/2, 9-10 1-0]
  - [7-1 1-0, 4-3 1-0, 8-9 1-0, 5-6 1-0, 2-10 1-0]
  - [5-7 1-0, 8-4 0-1, 1-3 1-0, 9-2 1-0, 10-6 1-0]
teaches: [C11]
