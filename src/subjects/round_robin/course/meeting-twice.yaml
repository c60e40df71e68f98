format: 1
subject: round-robin
players: 8
cycles: 2
id: meeting-twice
teaches: [C.05 Annex 1]
questions:
  - {kind: meeting, players: [2, 5]}
