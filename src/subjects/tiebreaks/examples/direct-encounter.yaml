format: 1
subject: tiebreaks
rules: 2026
total_rounds: 5
tiebreaks: [PTS, DE, PS]
players: 8
rounds:
  - [3-7 1-0, 2-4 0-1, 6-8 1-0, 5-1 1/2]
  - [4-6 0-1, 1-3 0-1, 8-5 1/2, 7-2 0-1]
  - [6-3 0-1, 4-5 1-0, 2-1 1-0, 8-7 0-1]
  - [3-4 1-0, 2-6 0-1, 5-7 0-1, 1-8 1/2]
  - [3-2 1-0, 6-5 0-1, 4-8 1/2, 7-1 0-1]
teaches: [6]
questions:
  - kind: rank
    players: [1, 2, 5, 7]
