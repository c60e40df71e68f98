format: 1
subject: ratings
player: {rating: 2428, k: 10}
first_day: 2026-06-17
time_control: 90+30
games:
  - {rating: 2171, result: 1}
  - {rating: 2664, result: 0.5}
  - {rating: 2342, result: 0}
  - {rating: 2467, result: 0}
  - {rating: 2517, result: 0}
  - {rating: 2294, result: 1}
id: a-new-rating
teaches: [B.02 8.3.4]
questions:
  - kind: new_rating
