# The mock exam: every computed subject, with the marks of FIDE's sample questions.
format: 1
rules: 2026
students: 6
minutes: 120
questions:
  - {teach: [denied-preference, repeated-downfloat, transposition], marks: 10}
  - {subject: tiebreaks, teach: [buchholz, cut-one, dummy, adjusted-score], kind: compute, marks: 4}
  - {subject: tiebreaks, teach: [all-met, sonneborn-berger, buchholz], kind: rank, marks: 5}
  - {subject: ratings, teach: [rated-games, four-hundred, k-factor], kind: change, marks: 4}
  - {subject: ratings, teach: [added-draws, rated-games], kind: initial, marks: 3}
  - {subject: norms, teach: [rating-floor, norm-titles, norm-one-federation], kind: norm, marks: 5}
  - {subject: norms, teach: [rating-floor, norm-counted-games], kind: last_round, marks: 5}
  - {subject: round-robin, marks: 3}
  - {subject: prizes, teach: [hort, minimum], marks: 4}
  - {subject: time-controls, teach: [rapid-game, rated-time], marks: 3}
