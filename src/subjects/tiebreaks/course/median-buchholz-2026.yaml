format: 1
subject: tiebreaks
rules: 2026
total_rounds: 4
tiebreaks: [PTS, BH/M1]
players: 8
rounds:
  - [6-2 0-1, 3-4 1/2, 1-7 1/2, 5-8 1-0]
  - [2-5 1/2, 4-1 1-0, 7-3 1/2, 8-6 1/2]
  - [2-4 1/2, 5-3 1-0, 7-6 0-1, 8-1 1-0]
  - [4-5 1/2, 3-2 1-0, 6-1 1/2, 8-7 1-0]
id: median-buchholz-2026
teaches: [14.3]
questions:
  - kind: spot_error
    published:
      5: {rank: 1, values: [3, 4.5]}
      8: {rank: 2, values: [2.5, 6]}
      4: {rank: 3, values: [2.5, 4]}
      2: {rank: 4, values: [2, 4.5]}
