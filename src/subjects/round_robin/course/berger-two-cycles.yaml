format: 1
subject: round-robin
players: 6
cycles: 2
round: 4
id: berger-two-cycles
teaches: [C.05 Annex 1]
