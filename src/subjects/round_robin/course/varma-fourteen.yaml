format: 1
subject: round-robin
players: 14
id: varma-fourteen
teaches: [C.05 Annex 2]
questions:
  - {kind: varma, number: 7}
