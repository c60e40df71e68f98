format: 1
subject: ratings
player: {rating: unrated}
first_day: 2026-11-12
time_control: 90+30
games:
  - {rating: unrated, national_rating: 1561, result: 0.5}
  - {rating: unrated, national_rating: 1903, result: 0}
  - {rating: 1840, result: 0.5}
  - {rating: 1654, result: 1}
  - {rating: 1805, result: 0}
  - {rating: 1770, result: 1}
id: enough-games
teaches: [B.02 7.1.4]
questions:
  - kind: initial
