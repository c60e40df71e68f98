format: 1
subject: round-robin
players: 10
questions:
  - {kind: varma, number: 4}
