format: 1
subject: time-controls
time_control: "4+6"
ratings: [1744, 1800]
id: blitz-or-rapid
teaches: [Laws B.1]
questions:
  - kind: rate
