format: 1
subject: tiebreaks
rules: 2026
total_rounds: 5
tiebreaks: [PTS, BH]
players: 8
rounds:
  - [1-4 0-1, 3-7 0-1, 6-2 1/2, 5-8 1-0]
  - [7-5 1/2, 4-6 +-, 2-8 0-1, 1-3 0-1]
  - [4-7 1-0, 5-3 0-1, 8-6 1/2, 2-1 1/2]
  - [3-4 1-0, 8-7 0-1, 6-1 0-1, 5 half-bye, 2 absent]
  - [4-5 1-0, 3-8 1-0, 7-1 0-1, 6 bye, 2 absent]
id: opponent-withdrew-2026
teaches: [16.3]
questions:
  - kind: compute
    tiebreak: BH
    player: [8]
