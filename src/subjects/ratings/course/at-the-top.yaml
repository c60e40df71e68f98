format: 1
subject: ratings
player: {rating: 2708, k: 10}
first_day: 2026-06-09
time_control: 90+30
games:
  - {rating: 2209, result: 1}
  - {rating: 2615, result: 1}
  - {rating: 2739, result: 0}
  - {rating: 2096, result: 1}
  - {rating: 2491, result: 1}
  - {rating: 2139, result: 1}
id: at-the-top
teaches: [B.02 8.3.1]
questions:
  - kind: change
