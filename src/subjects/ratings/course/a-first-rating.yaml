format: 1
subject: ratings
player: {rating: unrated}
first_day: 2026-01-15
time_control: 90+30
games:
  - {rating: 1854, result: 0}
  - {rating: 1851, result: 0}
  - {rating: 1788, result: 0}
  - {rating: 1476, result: 0.5}
  - {rating: 1755, result: 0}
  - {rating: 1401, result: 0.5}
id: a-first-rating
teaches: [B.02 8.2.2]
questions:
  - kind: initial
