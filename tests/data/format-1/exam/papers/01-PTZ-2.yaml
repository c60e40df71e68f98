format: 1
title: Pairing exam
rules: 2017
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 1-0, 6-2 1/2, 3-7 1/2, 8-4 1/2]
  - [2-1 1-0, 4-3 1-0, 7-6 0-1, 5-8 1-0]
  - [6-4 0-1, 5-2 1-0, 1-3 1-0, 8-7 0-1]
paper: 01-PTZ
student: Ann
teaches: [E.2]
difficulty: easy
rubric:
  pass: 75
questions:
  - kind: spot_error
    marks: 4
    published: [4-1, 5-6, 2-7, 3-8]
