format: 1
subject: ratings
player: {rating: 2242, k: 20}
first_day: 2026-11-11
time_control: 90+30
games:
  - {rating: 2378, result: 1}
  - {rating: 2774, result: 0}
  - {rating: 2767, result: 0}
  - {rating: 1731, result: 1}
questions:
  - kind: change
