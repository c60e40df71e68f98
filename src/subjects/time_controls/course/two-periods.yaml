format: 1
subject: time-controls
time_control: "25/75+30:20+30"
ratings: [2425, 2134]
id: two-periods
teaches: [B.02 1]
questions:
  - kind: rate
