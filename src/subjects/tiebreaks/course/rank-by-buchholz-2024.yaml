format: 1
subject: tiebreaks
rules: 2024
total_rounds: 4
tiebreaks: [PTS, BH/C1]
players: 8
rounds:
  - [7-2 1-0, 4-5 1/2, 8-1 0-1, 6-3 1/2]
  - [1-7 1-0, 5-6 1/2, 3-4 0-1, 2-8 0-1]
  - [1-4 1-0, 7-8 1-0, 6-2 0-1, 5-3 1/2]
  - [1-5 0-1, 4-7 0-1, 8-6 1/2, 2-3 1-0]
id: rank-by-buchholz-2024
teaches: [14.1]
questions:
  - kind: rank
    players: [4, 6, 8]
