format: 1
id: transposition-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 10
rounds:
  - [1-6 1-0, 7-2 1-0, 3-8 1-0, 9-4 0-1, 5-10 1-0]
teaches: [4.2, 3.6]
