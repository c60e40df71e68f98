format: 1
id: first-round-2026
rules: 2026
total_rounds: 3
initial_colour: white
players: 8
teaches: [3.3, 1.1, 1.2, 3.2, 3.4, 5.2.5]
