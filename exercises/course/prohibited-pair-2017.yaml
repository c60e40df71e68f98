format: 1
id: prohibited-pair-2017
rules: 2017
total_rounds: 5
initial_colour: white
players: 6
prohibited: [2-5]
teaches: [C.1]
