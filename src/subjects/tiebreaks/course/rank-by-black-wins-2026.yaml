format: 1
subject: tiebreaks
rules: 2026
total_rounds: 4
tiebreaks: [PTS, BWG, PS]
players: 8
rounds:
  - [3-8 1-0, 5-1 1/2, 7-4 0-1, 6-2 0-1]
  - [2-3 1-0, 4-1 0-1, 5-6 1-0, 8-7 0-1]
  - [1-2 0-1, 3-5 0-1, 4-8 0-1, 7-6 0-1]
  - [2-5 1-0, 1-8 0-1, 3-7 1-0, 6-4 1-0]
id: rank-by-black-wins-2026
teaches: [7.4]
questions:
  - kind: rank
    players: [3, 6, 8]
