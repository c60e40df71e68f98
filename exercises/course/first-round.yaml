format: 1
id: first-round
rules: 2017
total_rounds: 3
initial_colour: white
players: 8
teaches: [B.3, A.1, A.2, B.2, B.4, E.5]
