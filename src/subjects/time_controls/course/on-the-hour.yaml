format: 1
subject: time-controls
time_control: "50+10"
ratings: [1780, 1562]
id: on-the-hour
teaches: [Laws A.1]
questions:
  - kind: rate
