format: 1
subject: tiebreaks
rules: 2024
total_rounds: 5
tiebreaks: [PTS, DE, PS]
players: 8
rounds:
  - [4-7 1-0, 2-1 0-1, 5-3 0-1, 8-6 -+]
  - [6-1 1/2, 3-4 1/2, 5-2 0-1, 7-8 0-1]
  - [6-4 -+, 1-3 -+, 8-2 1-0, 7-5 1/2]
  - [3-8 1/2, 4-1 0-1, 6-5 -+, 2-7 1/2]
  - [3-6 +-, 1-7 0-1, 4-2 -+, 8-5 +-]
id: forfeit-in-the-group-2024
teaches: [6.1.1]
questions:
  - kind: rank
    players: [1, 2, 4]
