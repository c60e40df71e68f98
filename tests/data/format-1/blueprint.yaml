format: 1
title: Pairing exam
rules: 2017
seed: 7
pass: 75
students: [Ann, Bo, Cy]
questions:
  - {teach: C.10, kind: pair, marks: 10}
  - {teach: E.2, kind: spot_error, marks: 4}
  - {teach: C.1, kind: why_not, marks: 2}
  - {kind: cards, marks: 4}
