format: 1
subject: ratings
player: {rating: unrated}
first_day: 2026-02-12
time_control: 90+30
games:
  - {rating: 1709, result: 0}
  - {rating: 1876, result: 1}
  - {rating: 2161, result: 0.5}
  - {rating: 2178, result: 0}
  - {rating: 1790, result: 0.5}
  - {rating: 1740, result: 1}
questions:
  - kind: initial
