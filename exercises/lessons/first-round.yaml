format: 1
total_rounds: 5
initial_colour: white
players: 6
