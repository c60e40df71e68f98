format: 1
subject: tiebreaks
rules: 2024
total_rounds: 5
tiebreaks: [PTS, BH]
players: 8
rounds:
  - [3-1 0-1, 2-6 0-1, 4-8 0-1, 7-5 0-1]
  - [8-1 1/2, 6-5 0-1, 3-7 1-0, 4-2 1/2]
  - [5-8 1/2, 1-6 1/2, 2-3 0-1, 7-4 1-0]
  - [5-3 1/2, 8-6 1/2, 1-4 1-0, 7-2 0-1]
  - [1-5 1/2, 8-2 1-0, 3-4 1/2, 6-7 0-1]
id: buchholz-2024
teaches: [8.1]
questions:
  - kind: compute
    tiebreak: BH
    player: [5]
