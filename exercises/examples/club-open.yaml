format: 1
title: Club open
total_rounds: 5
tiebreaks: [DE, BH/C1, SB]
players:
  - {number: 1, rating: 2280}
  - {number: 2, rating: 2240}
  - {number: 3, rating: 2205}
  - {number: 4, rating: 2195}
  - {number: 5, rating: 2175}
  - {number: 6, rating: 2150}
  - {number: 7, rating: 2145}
  - {number: 8, rating: 2085}
rounds:
  - [5-3 1-0, 8-4 1/2, 1-6 1-0, 7-2 1/2]
  - [1-5 1-0, 8-7 1/2, 4-2 1/2, 6-3 1/2]
  - [2-1 1/2, 6-8 -+, 7-4 0-1, 5 half-bye, 3 bye]
  - [1-8 1/2, 3-4 1-0, 5-7 1-0, 2 absent, 6 absent]
  - [4-1 0-1, 2-5 1/2, 3-7 0-1, 6 absent, 8 absent]
