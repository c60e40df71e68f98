format: 1
id: first-bye
rules: 2017
total_rounds: 3
initial_colour: white
players: 7
teaches: [A.5, E.5]
