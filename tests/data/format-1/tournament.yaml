format: 1
title: "Club championship: every kind of entry"
rules: 2026
total_rounds: 6
initial_colour: black
scoring: {win: 3, draw: 1, loss: 0, bye: 2}
acceleration:
  - {players: 1-4, rounds: 1-2, points: 3}
prohibited:
  - [1, 2]
  - {players: [3, 5], rounds: 3-4}
adjustments:
  - {player: 6, round: 2, points: -1}
players:
  - {number: 1, name: "Karimi, Sara", title: WGM, rating: 2340}
  - {number: 2, name: "Åberg, Nils", title: FM, rating: 2310}
  - {number: 3, name: علی رضایی, rating: 2150}
  - {number: 4, name: "O'Neill, Maeve", rating: 2085}
  - {number: 5, name: Jean-Luc Martin, rating: 1990}
  - {number: 6, name: "Novak, Petra", rating: 1875}
  - {number: 7, name: "Silva, Ana", rating: 1760}
  - {number: 8, name: "Silva, Rui", rating: 1615}
  - {number: 9, name: "Chen, Wei", rating: 1540}
  - {number: 10, name: "Okafor, Ada"}
late_entries:
  - {player: 10, first_round: 2}
withdrawals:
  - {player: 8, after_round: 2}
rounds:
  - [3-1 0-1, 2-4 1/2, 7-5 -+, 6-8 1-0, 9 bye]
  - [1-4 1-0, 5-2 0-1, 9-6 --, 8-3 0-1, 7 half-bye, 10 full-bye]
announced:
  3: [9 half-bye]
