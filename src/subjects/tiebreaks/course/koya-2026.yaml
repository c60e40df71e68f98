format: 1
subject: tiebreaks
rules: 2026
total_rounds: 5
system: round-robin
tiebreaks: [PTS, KS]
players: 6
rounds:
  - [2-3 0-1, 1-5 1-0, 4-6 1-0]
  - [3-1 0-1, 5-4 1/2, 6-2 0-1]
  - [1-4 0-1, 3-6 0-1, 2-5 1/2]
  - [4-2 0-1, 6-1 1/2, 5-3 1/2]
  - [4-3 1-0, 2-1 0-1, 6-5 0-1]
id: koya-2026
teaches: [9.2]
questions:
  - kind: compute
    tiebreak: KS
    player: [2]
