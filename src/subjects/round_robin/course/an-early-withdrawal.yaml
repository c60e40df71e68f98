format: 1
subject: round-robin
system: round-robin
players: 6
rounds:
  - [1-6 1/2, 2-5 1-0, 3-4 1/2]
  - [6-4 0-1, 5-3 1/2, 1-2 1-0]
  - [2-6 1/2, 3-1 1/2, 4-5 -+]
  - [6-5 1/2, 1-4 +-, 2-3 0-1]
  - [3-6 0-1, 4-2 -+, 5-1 1/2]
id: an-early-withdrawal
teaches: [C.05 6.6]
questions:
  - kind: withdrawal
