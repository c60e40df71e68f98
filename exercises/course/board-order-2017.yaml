format: 1
id: board-order-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 1-0, 6-2 1/2, 3-7 1-0, 8-4 1/2]
  - [3-1 0-1, 2-8 1/2, 4-6 1/2, 5-7 0-1]
teaches: [C.04.2 D.9]
rubric: {board_order: 1}
