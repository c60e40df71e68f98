format: 1
subject: round-robin
players: 10
id: varma-ten
teaches: [C.05 Annex 2]
questions:
  - {kind: varma, number: 9}
