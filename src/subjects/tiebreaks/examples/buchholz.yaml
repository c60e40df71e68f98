format: 1
subject: tiebreaks
rules: 2026
total_rounds: 5
tiebreaks: [PTS, BH/C1]
players: 8
rounds:
  - [1-4 1/2, 6-7 1-0, 2-3 0-1, 8-5 0-1]
  - [5-3 0-1, 6-1 0-1, 4-2 1/2, 7-8 1/2]
  - [3-1 0-1, 5-6 1-0, 4-8 0-1, 2-7 1-0]
  - [1-5 1/2, 3-8 1-0, 2-6 0-1, 7-4 0-1]
  - [8-1 1-0, 3-7 1-0, 5-2 1/2, 6-4 1-0]
teaches: [14.1]
questions:
  - kind: compute
    tiebreak: "BH/C1"
    player: [6]
