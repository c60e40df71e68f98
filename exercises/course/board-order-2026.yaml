format: 1
id: board-order-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 8
rounds:
  - [5-1 0-1, 2-6 1-0, 7-3 1/2, 4-8 1-0]
  - [1-2 1-0, 3-4 0-1, 6-7 1-0, 8-5 1/2]
teaches: [C.04.2 3.6]
rubric: {board_order: 1}
