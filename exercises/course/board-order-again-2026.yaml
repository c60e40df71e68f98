format: 1
id: board-order-again-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 8
rounds:
  - [5-1 0-1, 2-6 1/2, 7-3 0-1, 4-8 0-1]
  - [1-3 1-0, 8-2 1-0, 6-4 1-0, 7-5 1/2]
  - [8-1 0-1, 3-6 1-0, 2-7 1-0, 5-4 1-0]
teaches: [C.04.2 3.6]
rubric: {board_order: 1}
