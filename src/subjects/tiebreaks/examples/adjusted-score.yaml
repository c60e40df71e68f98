format: 1
subject: tiebreaks
rules: 2026
total_rounds: 5
tiebreaks: [PTS, BH]
players: 8
rounds:
  - [3-1 1-0, 8-6 0-1, 4-5 0-1, 7-2 1/2]
  - [5-3 0-1, 6-2 1/2, 7-4 1-0, 1-8 0-1]
  - [3-7 1-0, 6-5 1/2, 2-8 1-0, 1 bye, 4 absent]
  - [3-6 1-0, 2-1 1-0, 8-7 1-0, 4 bye, 5 absent]
  - [2-3 1-0, 8-4 1/2, 1-6 1-0, 7 bye, 5 absent]
teaches: [16.3]
questions:
  - kind: compute
    tiebreak: BH
    player: [6]
