format: 1
subject: tiebreaks
rules: 2026
total_rounds: 5
system: round-robin
tiebreaks: [PTS, SB]
players: 6
rounds:
  - [4-6 1/2, 2-3 1/2, 1-5 1/2]
  - [3-4 0-1, 5-2 1-0, 6-1 1/2]
  - [4-5 0-1, 6-3 1/2, 1-2 1/2]
  - [5-6 1/2, 2-4 1-0, 3-1 1-0]
  - [5-3 1/2, 6-2 1/2, 1-4 1-0]
id: rank-a-round-robin-2026
teaches: [9.1]
questions:
  - kind: rank
    players: [1, 2, 3, 6]
