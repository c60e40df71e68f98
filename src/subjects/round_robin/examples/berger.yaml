format: 1
subject: round-robin
players: 6
round: 3
