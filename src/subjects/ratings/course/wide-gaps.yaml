format: 1
subject: ratings
player: {rating: 2120, k: 40}
first_day: 2026-11-13
time_control: 90+30
games:
  - {rating: 2683, result: 0}
  - {rating: 1876, result: 1}
  - {rating: 2660, result: 0}
  - {rating: 1963, result: 1}
  - {rating: 1880, result: 1}
  - {rating: 1867, result: 1}
id: wide-gaps
teaches: [B.02 8.3.1]
questions:
  - kind: change
