format: 1
title: Pairing exam
rules: 2017
total_rounds: 5
initial_colour: white
players: 8
rounds:
  - [1-5 1/2, 6-2 1-0, 3-7 1-0, 8-4 0-1]
paper: 01-PTZ
student: Ann
teaches: [C.10]
difficulty: easy
rubric:
  pass: 75
questions:
  - kind: pair
    marks: 10
