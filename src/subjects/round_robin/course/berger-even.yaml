format: 1
subject: round-robin
players: 8
round: 4
id: berger-even
teaches: [C.05 Annex 1]
