format: 1
subject: prizes
system: hort
prizes: [340, 220, 160, 120]
scores: [7, 6.5, 6.5, 6, 6, 6]
questions:
  - kind: amounts
