format: 1
id: higher-ranked-preference-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 6
rounds:
  - [4-1 1-0, 2-5 1/2, 6-3 1-0]
teaches: [E.4]
