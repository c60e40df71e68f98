format: 1
subject: ratings
player: {rating: 2252, born: 2009, peak: 2407, earlier_games: 112, month_games: 24}
first_day: 2026-12-02
time_control: 90+30
games: []
id: which-k
teaches: [B.02 8.3.3]
questions:
  - kind: k
