format: 1
subject: tiebreaks
rules: 2026
total_rounds: 5
tiebreaks: [PTS, FB]
players: 8
rounds:
  - [2-4 0-1, 6-8 1/2, 3-1 0-1, 5-7 1-0]
  - [4-1 1-0, 8-5 0-1, 6-2 1/2, 7-3 1-0]
  - [4-5 0-1, 1-7 1/2, 3-6 0-1, 2-8 1/2]
  - [5-6 1/2, 7-4 0-1, 1-8 1-0, 2-3 1-0]
  - [5-1 0-1, 4-6 1/2, 7-2 0-1, 8-3 1-0]
id: fore-buchholz-2026
teaches: [8.3]
questions:
  - kind: compute
    tiebreak: FB
    player: [1]
