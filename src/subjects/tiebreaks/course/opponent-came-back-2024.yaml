format: 1
subject: tiebreaks
rules: 2024
total_rounds: 5
tiebreaks: [PTS, BH]
players: 8
rounds:
  - [7-5 0-1, 6-4 1-0, 2-8 1/2, 1 bye, 3 absent]
  - [1-6 1-0, 5-2 1/2, 8-7 1/2, 4-3 1/2]
  - [5-1 1-0, 2-6 1/2, 3-8 1-0, 7-4 0-1]
  - [6-5 1-0, 8-1 1/2, 3-2 0-1, 7 bye, 4 absent]
  - [1-2 1/2, 6-7 1-0, 5-8 1/2, 3 bye, 4 absent]
id: opponent-came-back-2024
teaches: [16.2]
questions:
  - kind: compute
    tiebreak: BH
    player: [2]
