format: 1
subject: norms
player: {rating: 2336, federation: TUR}
games:
  - {rating: 2235, federation: TUR, result: 1}
  - {rating: 2380, title: FM, federation: IND, result: 0.5}
  - {rating: 2359, title: CM, federation: IND, result: 1}
  - {rating: 2245, federation: GER, result: 1}
  - {rating: 2260, federation: GER, result: 0.5}
  - {rating: 2385, title: IM, federation: TUR, result: 0.5}
  - {rating: 2249, federation: AZE, result: 1}
  - {rating: 2438, title: GM, federation: AZE, result: 0}
  - {rating: 2413, title: IM, federation: ARM, result: 0.5}
id: count-the-titles
teaches: [B.01 1.4.5]
questions:
  - kind: norm
    title: IM
