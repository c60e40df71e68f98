format: 1
title: Nine players, four questions
rules: 2017
total_rounds: 5
initial_colour: white
players: 9
rounds:
  - [1-5 0-1, 6-2 0-1, 3-7 0-1, 8-4 1-0, 9 bye]
  - [2-8 1-0, 5-9 1-0, 7-1 1-0, 4-3 1-0, 6 bye]
  - [7-2 0-1, 8-5 1-0, 9-6 1-0, 1-4 1-0, 3 bye]
  - [2-9 1/2, 5-7 0-1, 3-8 0-1, 6-1 1-0, 4 bye]
id: nine-players-four-questions
intro: Four rounds have been played, and one is left.
teaches: [C.6, E.3]
difficulty: medium
rubric:
  pass: 75
  total: 20
questions:
  - kind: pair
    marks: 10
  - kind: cards
    marks: 4
    players: [2, 9]
  - kind: spot_error
    round: 2
    marks: 4
    published: [2-8, 5-9, 1-7, 4-3, 6 bye]
  - kind: why_not
    round: 3
    marks: 2
    text: Player 4 expected to meet player 6.
    pair: 4-6
