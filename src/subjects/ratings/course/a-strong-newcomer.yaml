format: 1
subject: ratings
player: {rating: unrated}
first_day: 2026-11-08
time_control: 90+30
games:
  - {rating: 1926, result: 1}
  - {rating: 2231, result: 1}
  - {rating: 2067, result: 0.5}
  - {rating: 2105, result: 1}
  - {rating: 2345, result: 1}
  - {rating: 2401, result: 0}
id: a-strong-newcomer
teaches: [B.02 8.2.3]
questions:
  - kind: initial
