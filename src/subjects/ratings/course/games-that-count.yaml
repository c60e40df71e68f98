format: 1
subject: ratings
player: {rating: 2121, k: 20}
first_day: 2026-07-04
time_control: 90+30
games:
  - {rating: 2290, result: 0}
  - {rating: 2185, result: 1}
  - {rating: 1906, result: 0.5}
  - {rating: 1891, result: forfeit-win}
  - {rating: unrated, national_rating: 2042, result: 0}
  - {rating: 1906, result: 1}
id: games-that-count
teaches: [B.02 5.1]
questions:
  - kind: change
