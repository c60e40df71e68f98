format: 1
subject: time-controls
time_control: "75+10"
ratings: [1738, 1825]
id: long-enough
teaches: [B.02 1]
questions:
  - kind: rate
