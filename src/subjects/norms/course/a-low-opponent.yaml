format: 1
subject: norms
player: {rating: 2348, federation: ARM}
games:
  - {rating: unrated, federation: TUR, result: 1}
  - {rating: 1874, federation: TUR, result: 1}
  - {rating: 2397, title: IM, federation: ARM, result: 0}
  - {rating: 2364, title: IM, federation: ARM, result: 0.5}
  - {rating: 2345, title: FM, federation: AZE, result: 1}
  - {rating: 2345, title: FM, federation: GER, result: 1}
  - {rating: 2393, title: IM, federation: GER, result: 0.5}
  - {rating: 2478, title: GM, federation: AZE, result: 0.5}
  - {rating: 2332, federation: IND, result: 1}
id: a-low-opponent
teaches: [B.01 1.4.6]
questions:
  - kind: norm
    title: IM
