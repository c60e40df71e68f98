format: 1
id: topscorer-colour-difference-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 1-0, 6-2 0-1, 3-7 1/2, 8-4 0-1]
  - [2-1 1/2, 4-3 1/2, 7-6 1/2, 5-8 1-0]
  - [1-4 1/2, 7-2 1-0, 3-5 0-1, 6-8 0-1]
  - [1-7 1/2, 4-5 0-1, 8-2 0-1, 6-3 1-0]
teaches: [C10, 1.8]
