format: 1
subject: round-robin
players: 12
id: when-they-meet
teaches: [C.05 Annex 1]
questions:
  - {kind: meeting, players: [6, 10]}
