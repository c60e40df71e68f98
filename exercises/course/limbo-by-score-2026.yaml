format: 1
id: limbo-by-score-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 1-0, 5-2 0-1, 3-6 1/2]
  - [2-1 1-0, 4-3 1-0, 6-5 1/2]
  - [4-2 0-1, 1-6 1-0, 3-5 1-0]
teaches: [C7]
