format: 1
id: unplayed-rounds-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 1-0, 5-2 1/2, 3-6 1-0]
  - [3-1 1/2, 2-4 0-1, 6 bye, 5 half-bye]
  - [1-5 1-0, 4-3 +-, 6-2 0-1]
teaches: [A.4, A.6]
questions:
  - kind: cards
    columns: [difference, float, earlier_float]
