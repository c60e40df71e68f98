format: 1
subject: tiebreaks
rules: 2024
total_rounds: 4
tiebreaks: [PTS, BH/C1]
players: 8
rounds:
  - [6-8 1-0, 5-4 0-1, 7-2 0-1, 1 half-bye, 3 bye]
  - [2-3 1-0, 4-6 0-1, 1-5 1-0, 8-7 1/2]
  - [2-6 1-0, 4-1 0-1, 3-8 1-0, 7 bye, 5 absent]
  - [1-2 1/2, 3-7 1-0, 8-4 0-1, 5 absent, 6 absent]
id: error-in-a-cut-2024
teaches: [16.5]
questions:
  - kind: spot_error
    published:
      6: {rank: 4, values: [2, 7.5]}
      4: {rank: 5, values: [2, 6.5]}
      7: {rank: 6, values: [1.5, 8]}
      8: {rank: 7, values: [0.5, 7.5]}
