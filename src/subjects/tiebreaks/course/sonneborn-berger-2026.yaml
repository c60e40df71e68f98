format: 1
subject: tiebreaks
rules: 2026
total_rounds: 5
system: round-robin
tiebreaks: [PTS, SB]
players: 6
rounds:
  - [6-2 1/2, 5-4 1-0, 3-1 1-0]
  - [5-3 1/2, 2-1 0-1, 4-6 1/2]
  - [1-5 1-0, 3-6 1-0, 2-4 1-0]
  - [3-2 0-1, 1-4 0-1, 6-5 0-1]
  - [4-3 1/2, 5-2 1-0, 1-6 1/2]
id: sonneborn-berger-2026
teaches: [9.1]
questions:
  - kind: compute
    tiebreak: SB
    player: [2]
