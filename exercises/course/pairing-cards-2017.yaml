format: 1
id: pairing-cards-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 1/2, 5-2 1-0, 3-6 1-0]
  - [5-3 0-1, 2-1 1-0, 4-6 0-1]
  - [3-2 1/2, 4-5 1/2, 6-1 0-1]
teaches: [A.6, A.2]
questions:
  - kind: cards
    players: [1, 3, 4, 6]
    columns: [score, difference, prefers, strength]
