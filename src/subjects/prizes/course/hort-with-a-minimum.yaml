format: 1
subject: prizes
system: hort
prizes: [240, 200, 180, 140, 100, 80]
scores: [7, 7, 7, 7, 7, 6.5, 6.5, 6.5]
minimum: 40
id: hort-with-a-minimum
teaches: [minimum]
questions:
  - kind: amounts
