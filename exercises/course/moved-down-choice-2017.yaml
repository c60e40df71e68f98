format: 1
id: moved-down-choice-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 1-0, 5-2 0-1, 3-6 1-0]
  - [2-1 0-1, 4-3 0-1, 6-5 1-0]
  - [1-3 1/2, 6-2 0-1, 5-4 1-0]
teaches: [D.3, B.7]
