format: 1
id: board-order-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 1-0, 2-5 1/2, 6-3 0-1]
  - [3-4 1-0, 1-2 1-0, 5-6 1-0]
  - [5-3 0-1, 4-2 0-1, 6-1 0-1]
teaches: [C.04.2 3.6]
rubric: {board_order: 1}
