format: 1
subject: tiebreaks
rules: 2026
total_rounds: 5
tiebreaks: [PTS, DE, PS]
players: 8
rounds:
  - [3-6 1-0, 5-4 0-1, 8-7 1/2, 2-1 1-0]
  - [4-2 0-1, 7-3 1-0, 6-8 1/2, 1-5 1-0]
  - [2-7 0-1, 8-4 1/2, 1-3 1-0, 6-5 0-1]
  - [7-1 1/2, 2-8 0-1, 4-6 0-1, 3-5 1-0]
  - [7-4 0-1, 8-3 0-1, 1-6 1/2, 5-2 0-1]
id: a-game-is-missing-2026
teaches: [6.3]
questions:
  - kind: rank
    players: [1, 2, 3, 7]
