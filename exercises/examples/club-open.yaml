format: 1
title: Generated tournament
rules: 2026
total_rounds: 5
initial_colour: white
players:
  - {number: 1, name: Player 1, rating: 2613}
  - {number: 2, name: Player 2, rating: 2412}
  - {number: 3, name: Player 3, rating: 2124}
  - {number: 4, name: Player 4, rating: 1906}
  - {number: 5, name: Player 5, rating: 1859}
  - {number: 6, name: Player 6, rating: 1775}
  - {number: 7, name: Player 7, rating: 1542}
  - {number: 8, name: Player 8, rating: 1529}
rounds:
  - [1-5 +-, 6-2 0-1, 3-7 1-0, 8-4 0-1]
  - [2-3 1-0, 4-5 1-0, 7-6 0-1, 8 bye, 1 absent]
  - [4-2 0-1, 6-1 0-1, 3-8 1-0, 5 bye, 7 half-bye]
  - [1-4 1-0, 5-3 0-1, 8-6 1-0, 2 half-bye, 7 bye]
  - [2-1 1/2, 3-4 +-, 7-8 +-, 6-5 0-1]
