format: 1
subject: tiebreaks
rules: 2024
total_rounds: 4
tiebreaks: [PTS, BH]
players: 8
rounds:
  - [8-1 1/2, 2-6 -+, 3-5 1-0, 7-4 1/2]
  - [6-3 1-0, 8-7 0-1, 1-2 0-1, 5 bye, 4 absent]
  - [6-7 0-1, 5-2 1-0, 3-1 1-0, 4-8 0-1]
  - [7-3 1/2, 5-8 1-0, 4-6 0-1, 1 bye, 2 absent]
id: rank-with-byes-2024
teaches: [16.4]
questions:
  - kind: rank
    players: [5, 6, 7]
