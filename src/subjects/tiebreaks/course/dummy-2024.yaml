format: 1
subject: tiebreaks
rules: 2024
total_rounds: 5
tiebreaks: [PTS, BH]
players: 8
rounds:
  - [4-1 1-0, 7-6 0-1, 8-5 1/2, 3-2 0-1]
  - [6-4 +-, 2-8 0-1, 5-3 1/2, 1-7 1/2]
  - [6-8 1/2, 5-7 0-1, 2-1 -+, 3 bye, 4 absent]
  - [1-6 1/2, 8-3 -+, 7-2 1/2, 4-5 1/2]
  - [3-6 1-0, 1-8 1-0, 7-4 1/2, 5-2 1/2]
id: dummy-2024
teaches: [16.4]
questions:
  - kind: compute
    tiebreak: BH
    player: [1]
