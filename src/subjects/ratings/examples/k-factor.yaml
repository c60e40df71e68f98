format: 1
subject: ratings
player: {rating: 2085, born: 2008, peak: 2140, earlier_games: 96, month_games: 20}
first_day: 2026-08-03
time_control: 90+30
games: []
questions:
  - kind: k
