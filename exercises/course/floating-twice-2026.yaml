format: 1
id: floating-twice-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 9
rounds:
  - [1-5 0-1, 6-2 0-1, 3-7 0-1, 8-4 1-0, 9 bye]
  - [2-8 1-0, 5-9 1-0, 7-1 1-0, 4-3 1-0, 6 bye]
teaches: [C14, C12, 5.2.4]
