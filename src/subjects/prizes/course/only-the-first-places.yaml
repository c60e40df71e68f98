format: 1
subject: prizes
system: hort
prizes: [540, 400, 280, 140, 80, 40]
scores: [7, 7, 7, 7, 6.5, 6.5, 6.5, 6.5]
limit: 6
id: only-the-first-places
teaches: [limit]
questions:
  - kind: amounts
