format: 1
student: Ann
paper: 01-PTZ
answers:
  1:
    pairings: [4-3, 5-6, 2-1, 7-8]
  2:
    wrong: 5-6
    article: E.2
  3:
    article: C.1
  4:
    cards:
      1: {score: 1, difference: +1, prefers: B, float: none}
      2: {score: 1, difference: +1, prefers: B, float: none}
      3: {score: 0, difference: +1, prefers: B, float: none}
      4: {score: 2, difference: -1, prefers: W, float: none}
      5: {score: , difference: , prefers: , float: }
      6: {score: , difference: , prefers: , float: }
      7: {score: , difference: , prefers: , float: }
      8: {score: , difference: , prefers: , float: }
