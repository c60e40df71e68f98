format: 1
subject: round-robin
system: round-robin
players: 7
rounds:
  - [2-7 1-0, 3-6 1-0, 4-5 1/2, 1 absent]
  - [6-4 1/2, 7-3 1/2, 1-2 1/2, 5 absent]
  - [3-1 1-0, 4-7 1/2, 5-6 1-0, 2 absent]
  - [7-5 1-0, 1-4 0-1, 2-3 +-, 6 absent]
  - [4-2 0-1, 5-1 1/2, 6-7 1/2, 3 absent]
  - [1-6 1/2, 2-5 1/2, 3-4 -+, 7 absent]
  - [5-3 +-, 6-2 1-0, 7-1 1/2, 4 absent]
id: half-way-through
teaches: [C.05 6.6]
questions:
  - kind: withdrawal
