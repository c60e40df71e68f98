format: 1
title: Pairing exam
rules: 2017
total_rounds: 5
initial_colour: black
players: 10
rounds:
  - [6-1 0-1, 2-7 1-0, 8-3 0-1, 4-9 0-1, 10-5 0-1]
paper: 01-PTZ
student: Ann
teaches: [C.1]
difficulty: easy
rubric:
  pass: 75
questions:
  - kind: why_not
    marks: 2
    pair: 9-4
