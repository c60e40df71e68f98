format: 1
subject: round-robin
players: 10
questions:
  - {kind: meeting, players: [5, 8]}
