format: 1
id: first-bye-2026
rules: 2026
total_rounds: 3
initial_colour: white
players: 7
teaches: [1.5, 5.2.5]
