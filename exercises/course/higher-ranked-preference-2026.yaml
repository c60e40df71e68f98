format: 1
id: higher-ranked-preference-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 6
rounds:
  - [1-4 0-1, 5-2 0-1, 3-6 0-1]
teaches: [5.2.4]
