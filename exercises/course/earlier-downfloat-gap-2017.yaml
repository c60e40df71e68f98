format: 1
id: earlier-downfloat-gap-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 0-1, 5-2 0-1, 3-6 1-0]
  - [2-3 1-0, 4-5 1-0, 6-1 0-1]
  - [4-2 1/2, 1-3 1/2, 5-6 1-0]
teaches: [C.18]
