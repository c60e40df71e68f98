format: 1
subject: round-robin
system: round-robin
players: 5
rounds:
  - [2-5 1/2, 3-4 1-0, 1 absent]
  - [5-3 1/2, 1-2 1/2, 4 absent]
  - [3-1 0-1, 4-5 -+, 2 absent]
  - [1-4 +-, 2-3 1-0, 5 absent]
  - [4-2 -+, 5-1 0-1, 3 absent]
questions:
  - kind: withdrawal
