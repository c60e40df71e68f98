format: 1
id: initial-colour-2017
rules: 2017
total_rounds: 5
initial_colour: black
players: 10
teaches: [E.5]
