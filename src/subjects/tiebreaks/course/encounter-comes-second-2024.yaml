format: 1
subject: tiebreaks
rules: 2024
total_rounds: 4
tiebreaks: [PTS, WIN, DE, PS]
players: 8
rounds:
  - [5-8 1-0, 4-6 1-0, 3-7 1/2, 1-2 0-1]
  - [2-4 1/2, 5-3 1-0, 7-1 1-0, 8-6 0-1]
  - [7-5 1/2, 4-3 1-0, 6-2 1-0, 1-8 1/2]
  - [4-5 1/2, 6-7 1/2, 2-8 1-0, 3-1 1-0]
id: encounter-comes-second-2024
teaches: [4.2]
questions:
  - kind: spot_error
    published:
      4: {rank: 2, values: [3, 2, 8]}
      2: {rank: 3, values: [2.5, 2, 6.5]}
      6: {rank: 4, values: [2.5, 2, 5.5]}
      7: {rank: 5, values: [2.5, 1, 6.5]}
