format: 1
student: Sara
round: 5
pairings: [5-2, 8-7, 9-4, 3-6, 1 bye]
