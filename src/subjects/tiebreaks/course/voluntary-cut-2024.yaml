format: 1
subject: tiebreaks
rules: 2024
total_rounds: 5
tiebreaks: [PTS, BH/C1]
players: 8
rounds:
  - [5-6 1/2, 2-4 1-0, 3-7 1-0, 1-8 +-]
  - [3-1 0-1, 2-5 1-0, 6-8 1-0, 4-7 1/2]
  - [1-2 1-0, 6-3 +-, 7-5 1/2, 8-4 1/2]
  - [4-1 0-1, 7-6 1/2, 5-3 0-1, 8 bye, 2 absent]
  - [1-6 1/2, 8-3 -+, 5-4 1-0, 7 half-bye, 2 absent]
id: voluntary-cut-2024
teaches: [16.5]
questions:
  - kind: compute
    tiebreak: "BH/C1"
    player: [2]
