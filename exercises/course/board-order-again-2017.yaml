format: 1
id: board-order-again-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 1-0, 6-2 0-1, 3-7 0-1, 8-4 0-1]
  - [4-1 0-1, 2-7 1-0, 6-3 0-1, 5-8 1-0]
  - [1-2 1-0, 3-5 1/2, 7-4 0-1, 8-6 0-1]
teaches: [C.04.2 D.9]
rubric: {board_order: 1}
