format: 1
subject: norms
player: {rating: 2507, federation: TUR}
games:
  - {rating: 2310, federation: GER, result: 1}
  - {rating: 2348, title: IM, federation: POL, result: 1}
  - {rating: 2332, federation: POL, result: 1}
  - {rating: 2363, title: IM, federation: AZE, result: 0.5}
  - {rating: 2346, federation: IRI, result: 1}
  - {rating: 2440, title: GM, federation: POL, result: 0.5}
  - {rating: 2483, title: GM, federation: TUR, result: 0.5}
  - {rating: 2473, title: GM, federation: GER, result: 0.5}
  - {rating: 2324, federation: POL, result: 1}
id: a-first-norm
teaches: [B.01 1.4.8]
questions:
  - kind: norm
    title: GM
