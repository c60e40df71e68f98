format: 1
subject: tiebreaks
rules: 2026
total_rounds: 5
tiebreaks: [PTS, TPR]
players:
  - {number: 1, rating: 2040}
  - {number: 2, rating: 1990}
  - {number: 3, rating: 1945}
  - {number: 4, rating: 1900}
  - {number: 5, rating: 1880}
  - {number: 6, rating: 1845}
  - {number: 7, rating: 1790}
  - {number: 8, rating: 1740}
rounds:
  - [3-4 1/2, 2-6 +-, 1-7 1-0, 5-8 1-0]
  - [1-5 1-0, 4-2 0-1, 7-3 1/2, 6-8 1-0]
  - [2-1 0-1, 3-5 1/2, 6-4 1/2, 8-7 0-1]
  - [1-3 1-0, 5-6 1/2, 7-4 1/2, 8 bye, 2 absent]
  - [6-1 0-1, 7-5 1/2, 8-3 1/2, 4 bye, 2 absent]
teaches: [10.2]
questions:
  - kind: compute
    tiebreak: TPR
    player: [6]
