format: 1
subject: ratings
player: {rating: 2334, born: 2014, peak: 2338, earlier_games: 187, month_games: 37}
first_day: 2026-03-16
time_control: 90+30
games:
  - {rating: 2156, result: 1}
  - {rating: 2563, result: 0}
  - {rating: 2432, result: 1}
  - {rating: 2433, result: 0}
  - {rating: 2289, result: 0.5}
  - {rating: 2086, result: 1}
id: change-and-k
teaches: [B.02 8.3.3]
questions:
  - kind: change
