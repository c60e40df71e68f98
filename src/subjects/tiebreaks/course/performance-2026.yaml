format: 1
subject: tiebreaks
rules: 2026
total_rounds: 5
tiebreaks: [PTS, TPR]
players:
  - {number: 1, rating: 2270}
  - {number: 2, rating: 2215}
  - {number: 3, rating: 2180}
  - {number: 4, rating: 2135}
  - {number: 5, rating: 2080}
  - {number: 6, rating: 2040}
  - {number: 7, rating: 1985}
  - {number: 8, rating: 1950}
rounds:
  - [4-5 0-1, 1-7 -+, 6-8 0-1, 3-2 1-0]
  - [7-8 1-0, 5-3 0-1, 6-4 1/2, 2-1 0-1]
  - [3-7 1-0, 5-1 0-1, 8-4 1-0, 2-6 1-0]
  - [8-3 1/2, 1-6 1-0, 7-5 0-1, 4-2 1/2]
  - [3-1 0-1, 8-2 0-1, 7-4 1-0, 5-6 0-1]
id: performance-2026
teaches: [10.2]
questions:
  - kind: compute
    tiebreak: TPR
    player: [7]
