format: 1
subject: tiebreaks
rules: 2026
total_rounds: 5
tiebreaks: [PTS, PS]
players: 8
rounds:
  - [3-5 1-0, 1-2 0-1, 4-8 1-0, 6-7 1/2]
  - [2-3 1-0, 7-4 1-0, 8-6 1/2, 5-1 1-0]
  - [2-7 1/2, 5-6 0-1, 3-4 1/2, 8-1 0-1]
  - [6-2 1/2, 7-3 1/2, 4-1 0-1, 5-8 1/2]
  - [2-5 1-0, 6-4 0-1, 1-7 1/2, 3-8 1-0]
id: progressive-scores-2026
teaches: [7.5]
questions:
  - kind: compute
    tiebreak: PS
    player: [6]
