format: 1
id: unplayed-rounds-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 1-0, 5-2 1-0, 3-6 0-1]
  - [6-1 1/2, 2-3 0-1, 4 bye, 5 half-bye]
  - [6-5 1-0, 1-3 +-, 4-2 0-1]
teaches: [1.4, 1.7]
questions:
  - kind: cards
    columns: [difference, float, earlier_float]
