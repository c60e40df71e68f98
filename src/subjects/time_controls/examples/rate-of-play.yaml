format: 1
subject: time-controls
time_control: "60+30"
ratings: [1799, 1563]
questions:
  - kind: rate
