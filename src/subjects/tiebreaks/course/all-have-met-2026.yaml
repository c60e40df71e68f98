format: 1
subject: tiebreaks
rules: 2026
total_rounds: 5
system: round-robin
tiebreaks: [PTS, DE, SB]
players: 6
rounds:
  - [2-4 1/2, 3-5 1/2, 6-1 0-1]
  - [1-4 1-0, 5-2 1/2, 3-6 1/2]
  - [1-2 1/2, 4-3 1/2, 5-6 0-1]
  - [1-3 0-1, 2-6 0-1, 4-5 0-1]
  - [6-4 1/2, 3-2 1/2, 5-1 1-0]
id: all-have-met-2026
teaches: [6.2]
questions:
  - kind: rank
    players: [3, 5, 6]
