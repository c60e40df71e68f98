format: 1
subject: prizes
system: hort
prizes: [480, 340, 200, 120, 100]
scores: [7.5, 7.5, 7, 6.5, 6.5, 6.5, 6.5, 6.5]
id: hort-system
teaches: [hort]
questions:
  - kind: amounts
