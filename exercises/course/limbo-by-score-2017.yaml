format: 1
id: limbo-by-score-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 1/2, 5-2 0-1, 3-6 0-1]
  - [2-6 1-0, 3-1 1-0, 4-5 1/2]
  - [2-3 1/2, 6-4 1-0, 1-5 1-0]
teaches: [C.6, A.8]
