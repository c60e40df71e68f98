format: 1
title: Pairing exam
rules: 2017
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 0-1, 6-2 1-0, 3-7 0-1, 8-4 0-1]
  - [4-6 0-1, 5-7 0-1, 3-1 0-1, 2-8 0-1]
  - [7-6 0-1, 1-4 0-1, 8-5 0-1, 2-3 1-0]
paper: 01-PTZ
student: Ann
teaches: [A.4]
difficulty: medium
rubric:
  pass: 75
questions:
  - kind: cards
    marks: 4
