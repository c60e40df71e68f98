format: 1
id: higher-ranked-preference-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 1-0, 2-5 1-0, 6-3 1/2]
teaches: [5.2.4]
