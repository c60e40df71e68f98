format: 1
id: odd-field
rules: 2017
total_rounds: 5
initial_colour: white
players: 9
teaches: [A.5, B.2, E.5]
