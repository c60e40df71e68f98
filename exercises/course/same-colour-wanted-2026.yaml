format: 1
id: same-colour-wanted-2026
rules: 2026
total_rounds: 3
initial_colour: white
players: 7
rounds:
  - [1-4 1-0, 5-2 0-1, 3-6 1-0, 7 bye]
  - [7-1 0-1, 2-3 1-0, 4-5 0-1, 6 bye]
teaches: [5.2.2, C1]
