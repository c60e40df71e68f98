format: 1
subject: round-robin
players: 7
round: 5
id: berger-odd
teaches: [C.05 Annex 1]
