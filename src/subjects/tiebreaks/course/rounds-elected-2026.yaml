format: 1
subject: tiebreaks
rules: 2026
total_rounds: 5
tiebreaks: [PTS, REP, PS]
players: 8
rounds:
  - [5-4 1/2, 1-7 -+, 8-2 1/2, 3-6 1-0]
  - [7-3 -+, 5-8 +-, 2-4 1/2, 1 half-bye, 6 bye]
  - [3-5 1/2, 4-7 1-0, 2-1 0-1, 8 bye, 6 absent]
  - [4-3 1-0, 1-5 1-0, 6-8 1/2, 7-2 1-0]
  - [4-1 1/2, 8-3 0-1, 5-7 1/2, 6-2 0-1]
id: rounds-elected-2026
teaches: [7.6]
questions:
  - kind: compute
    tiebreak: REP
    player: [7]
