format: 1
id: odd-field-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 9
teaches: [1.5, 3.2, 5.2.5]
