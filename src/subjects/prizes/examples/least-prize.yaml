format: 1
subject: prizes
system: hort
prizes: [300, 260, 160, 120]
scores: [6.5, 6, 5.5, 5, 5, 5]
minimum: 30
questions:
  - kind: amounts
