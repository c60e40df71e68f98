format: 1
subject: norms
player: {rating: 2127, federation: ESP, sex: female}
games:
  - {rating: 1743, federation: ESP, result: 1}
  - {rating: 1729, federation: ARM, result: 1}
  - {rating: 2267, federation: POL, result: 0.5}
  - {rating: 2282, title: WFM, federation: IRI, result: 0.5}
  - {rating: 2353, title: WIM, federation: POL, result: 0}
  - {rating: 2305, title: WIM, federation: ESP, result: 0.5}
  - {rating: 2312, title: WIM, federation: ARM, result: 0.5}
  - {rating: 2385, title: WGM, federation: IND, result: 0}
  - {rating: 2221, federation: ESP, result: 1}
  - {rating: 2281, federation: POL, result: 0.5}
questions:
  - kind: norm
    title: WIM
