format: 1
id: prohibited-pair-2026
rules: 2026
total_rounds: 5
initial_colour: white
players: 6
prohibited: [1-4]
teaches: [C1]
