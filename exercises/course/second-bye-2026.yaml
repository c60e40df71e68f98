format: 1
id: second-bye-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 5
rounds:
  - [1-3 0-1, 4-2 1/2, 5 bye]
  - [3-4 1/2, 2-5 1-0, 1 bye]
teaches: [C2]
