format: 1
subject: norms
player: {rating: 2163, federation: FRA, sex: female}
games:
  - {rating: 1966, federation: TUR, result: 1}
  - {rating: 2029, title: WFM, federation: FRA, result: forfeit-win}
  - {rating: 2130, title: WFM, federation: FRA, result: 0.5}
  - {rating: 2025, federation: IRI, result: 1}
  - {rating: 2142, title: WIM, federation: IRI, result: 0.5}
  - {rating: 2201, title: WIM, federation: AZE, result: 0.5}
  - {rating: 2044, title: WFM, federation: IRI, result: 1}
  - {rating: 2217, title: WGM, federation: AZE, result: 0.5}
  - {rating: 2123, title: WFM, federation: FRA, result: 0.5}
id: a-forfeit-on-the-card
teaches: [B.01 1.4.2]
questions:
  - kind: norm
    title: WIM
