format: 1
subject: tiebreaks
rules: 2026
total_rounds: 5
system: round-robin
tiebreaks: [PTS, SB]
players: 6
rounds:
  - [5-2 1-0, 6-3 0-1, 4-1 0-1]
  - [3-5 1-0, 1-2 0-1, 4-6 0-1]
  - [3-1 1/2, 5-6 0-1, 2-4 0-1]
  - [2-3 0-1, 6-1 0-1, 4-5 1/2]
  - [3-4 0-1, 1-5 0-1, 6-2 0-1]
teaches: [9.1]
questions:
  - kind: compute
    tiebreak: SB
    player: [3]
