format: 1
student: A model answer
answers:
  1:
    working:
      - bracket: [2, 7, 8]
        limbo: [2]
        rejected: {2-7: C.1, 2-8: C.1}
        pairs: [7-8]
      - bracket: [2, 9, 4, 5, 6]
        s1: [2, 9]
        s2: [4, 5, 6]
        rejected: {2-4: C.6}
        pairs: [2-5, 9-4]
        downfloaters: [6]
    colours: {5-2: E.4, 8-7: E.3}
    pairings: [5-2, 8-7, 9-4, 3-6, 1 bye]
  2:
    cards:
      2: {score: 3.5, difference: 0, prefers: B, float: down}
      9: {score: 2.5, difference: -1, prefers: W, float: up}
  3:
    wrong: [1-7]
    article: E.1
  4:
    article: C.10
