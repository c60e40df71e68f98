format: 1
subject: ratings
player: {rating: unrated}
first_day: 2026-03-17
time_control: 90+30
games:
  - {rating: 1506, result: 1}
  - {rating: 1741, result: 0}
  - {rating: 1542, result: 1}
  - {rating: 1410, result: 1}
  - {rating: 1898, result: 0.5}
  - {rating: 1837, result: 0}
questions:
  - kind: initial
