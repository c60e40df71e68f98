format: 1
subject: ratings
player: {rating: 2227, k: 20}
first_day: 2026-09-11
time_control: 90+30
games:
  - {rating: 2439, result: 0.5}
  - {rating: 2300, result: 1}
  - {rating: 2257, result: 0.5}
  - {rating: 2007, result: forfeit-win}
questions:
  - kind: new_rating
