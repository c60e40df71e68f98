format: 1
subject: tiebreaks
rules: 2026
total_rounds: 5
tiebreaks: [PTS, BH/C1]
players: 8
rounds:
  - [7-4 0-1, 3-6 1/2, 1-8 1-0, 2-5 0-1]
  - [5-1 1-0, 4-3 0-1, 6-2 1/2, 8-7 0-1]
  - [5-7 0-1, 1-6 1-0, 4-2 0-1, 3 half-bye, 8 bye]
  - [3-5 1-0, 7-1 1-0, 2-8 1/2, 6-4 1-0]
  - [7-6 1-0, 1-4 1-0, 8-5 1-0, 2 absent, 3 absent]
teaches: [16.5]
questions:
  - kind: compute
    tiebreak: "BH/C1"
    player: [3]
