format: 1
id: limbo-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 0-1, 2-5 1-0, 6-3 0-1]
  - [1-2 1-0, 3-4 1-0, 5-6 1/2]
  - [3-1 1/2, 2-6 1/2, 4-5 1/2]
teaches: [3.2]
