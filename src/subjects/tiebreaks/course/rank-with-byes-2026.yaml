format: 1
subject: tiebreaks
rules: 2026
total_rounds: 4
tiebreaks: [PTS, BH]
players: 8
rounds:
  - [7-8 1-0, 2-5 1/2, 1-3 1-0, 4-6 1/2]
  - [1-7 1-0, 5-4 1/2, 6-2 0-1, 8-3 1/2]
  - [2-1 1/2, 5-7 1/2, 3-4 1-0, 8 bye, 6 absent]
  - [8-1 1-0, 3-2 1/2, 7-4 1/2, 6-5 1-0]
id: rank-with-byes-2026
teaches: [16.4]
questions:
  - kind: rank
    players: [1, 2, 8]
