format: 1
id: moved-down-choice-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 0-1, 2-5 0-1, 6-3 0-1]
  - [1-3 0-1, 5-4 1-0, 6-2 1-0]
  - [3-5 1/2, 1-6 1-0, 2-4 1-0]
teaches: [4.4, 3.7]
