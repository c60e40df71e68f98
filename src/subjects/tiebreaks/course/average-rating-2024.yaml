format: 1
subject: tiebreaks
rules: 2024
total_rounds: 5
tiebreaks: [PTS, ARO]
players:
  - {number: 1, rating: 2090}
  - {number: 2, rating: 2085}
  - {number: 3, rating: 2055}
  - {number: 4, rating: 2030}
  - {number: 5, rating: 1980}
  - {number: 6, rating: 1955}
  - {number: 7, rating: 1945}
  - {number: 8, rating: 1920}
rounds:
  - [2-8 1/2, 3-5 1/2, 1-6 +-, 4 bye, 7 absent]
  - [4-1 1-0, 8-3 1/2, 5-2 -+, 6-7 1-0]
  - [2-4 0-1, 6-8 1-0, 3-1 0-1, 7-5 1/2]
  - [4-6 1-0, 1-2 0-1, 5-8 1-0, 7 bye, 3 absent]
  - [5-4 1/2, 2-6 1/2, 1-7 1-0, 8 bye, 3 absent]
id: average-rating-2024
teaches: [10.1]
questions:
  - kind: compute
    tiebreak: ARO
    player: [1]
