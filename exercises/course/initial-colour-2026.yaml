format: 1
id: initial-colour-2026
rules: 2026
total_rounds: 5
initial_colour: black
players: 6
teaches: [5.2.5]
