format: 1
subject: ratings
player: {rating: 1748, k: 20}
first_day: 2026-11-07
time_control: 90+30
games:
  - {rating: 1866, result: 0}
  - {rating: 1861, result: 1}
  - {rating: 1645, result: 1}
  - {rating: 1863, result: 0.5}
id: a-first-change
teaches: [B.02 8.3.2]
questions:
  - kind: change
