format: 1
id: bye-unplayed-games-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 7
rounds:
  - [4-1 1-0, 2-5 0-1, 6-3 0-1, 7 bye]
  - [3-7 1-0, 2-4 -+, 1-6 0-1, 5 half-bye]
teaches: [C9]
