format: 1
subject: prizes
system: equal
prizes: [320, 220, 160, 120]
scores: [7, 6.5, 6.5, 6, 6, 5.5]
id: equal-shares
teaches: [equal]
questions:
  - kind: amounts
