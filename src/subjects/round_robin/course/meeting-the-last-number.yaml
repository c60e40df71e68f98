format: 1
subject: round-robin
players: 10
id: meeting-the-last-number
teaches: [C.05 Annex 1]
questions:
  - {kind: meeting, players: [7, 10]}
