format: 1
subject: tiebreaks
rules: 2026
total_rounds: 4
tiebreaks: [PTS, WIN, PS]
players: 8
rounds:
  - [6-2 1/2, 7-1 1/2, 4-5 1-0, 3-8 0-1]
  - [8-4 1/2, 1-6 0-1, 2-7 1/2, 5-3 1/2]
  - [6-4 1/2, 2-3 1-0, 5-1 1/2, 7 absent, 8 absent]
  - [6-5 1/2, 1-2 1/2, 3 bye, 4 absent, 7 absent, 8 absent]
teaches: [7.1]
questions:
  - kind: rank
    players: [1, 3, 5, 8]
