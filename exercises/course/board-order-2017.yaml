format: 1
id: board-order-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-3 1/2, 5-2 0-1, 6 bye, 4 half-bye]
  - [6-1 0-1, 3-4 1-0, 5 bye, 2 absent]
  - [1-5 1-0, 2-3 0-1, 4-6 0-1]
teaches: [C.04.2 D.9]
rubric: {board_order: 1}
