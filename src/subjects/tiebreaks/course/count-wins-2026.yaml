format: 1
subject: tiebreaks
rules: 2026
total_rounds: 5
tiebreaks: [PTS, WIN, PS]
players: 8
rounds:
  - [3-7 1-0, 2-6 1-0, 8-4 1/2, 1 half-bye, 5 half-bye]
  - [3-2 1-0, 1-8 1-0, 4-5 1/2, 6-7 1-0]
  - [1-3 0-1, 5-6 0-1, 4-2 0-1, 7-8 1/2]
  - [6-3 0-1, 2-1 0-1, 8-5 -+, 7-4 0-1]
  - [3-4 1/2, 6-1 1/2, 2-8 1-0, 5-7 1/2]
id: count-wins-2026
teaches: [7.1]
questions:
  - kind: compute
    tiebreak: WIN
    player: [5]
