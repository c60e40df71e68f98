format: 1
subject: ratings
player: {rating: 2686, k: 10}
first_day: 2026-03-03
time_control: 15+10
games:
  - {rating: 2202, result: 1}
  - {rating: 2073, result: 1}
  - {rating: 2198, result: 1}
  - {rating: 2155, result: 1}
  - {rating: 2579, result: 1}
  - {rating: 2083, result: 1}
id: a-rapid-event
teaches: [B.02 Rapid 7.3]
questions:
  - kind: change
