format: 1
subject: prizes
system: equal
prizes: [220, 140, 80, 40]
scores: [6.5, 6.5, 6.5, 6.5, 6.5, 6.5]
id: equal-shares
teaches: [equal]
questions:
  - kind: amounts
