format: 1
subject: norms
player: {rating: 2510, federation: FRA}
games:
  - {rating: 2057, federation: ARM, result: 1}
  - {rating: 2172, federation: AZE, result: 1}
  - {rating: 2590, title: GM, federation: IND, result: 0.5}
  - {rating: 2497, title: IM, federation: IND, result: 0.5}
  - {rating: 2486, title: IM, federation: IND, result: 0.5}
  - {rating: 2581, title: GM, federation: SWE, result: 0.5}
  - {rating: 2610, title: GM, federation: SWE, result: 0.5}
  - {rating: 2572, title: GM, federation: TUR, result: 1}
  - {rating: 2622, title: GM, federation: FRA, result: pending}
id: the-last-round
teaches: [B.01 1.4.6]
questions:
  - kind: last_round
    title: GM
