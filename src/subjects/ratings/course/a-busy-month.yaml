format: 1
subject: ratings
player: {rating: 1764, born: 1991, peak: 1764, earlier_games: 24, month_games: 27}
first_day: 2026-07-06
time_control: 90+30
games: []
id: a-busy-month
teaches: [B.02 8.3.3]
questions:
  - kind: k
