format: 1
id: pairing-cards-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 0-1, 2-5 0-1, 6-3 0-1]
  - [1-3 1/2, 5-4 0-1, 6-2 1-0]
  - [1-6 1-0, 3-5 1-0, 4-2 0-1]
teaches: [1.7, 1.2]
questions:
  - kind: cards
    players: [1, 3, 4, 6]
    columns: [score, difference, prefers, strength]
