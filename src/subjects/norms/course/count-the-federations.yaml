format: 1
subject: norms
player: {rating: 2102, federation: AZE, sex: female}
games:
  - {rating: 2002, federation: AZE, result: 1}
  - {rating: 2156, title: WIM, federation: ARM, result: 0.5}
  - {rating: 2166, title: WIM, federation: AZE, result: 0.5}
  - {rating: 2017, federation: AZE, result: 1}
  - {rating: 2136, title: WIM, federation: AZE, result: 0.5}
  - {rating: 2130, title: WFM, federation: ESP, result: 1}
  - {rating: 2246, title: WGM, federation: AZE, result: 0.5}
  - {rating: 2234, title: WIM, federation: AZE, result: 0.5}
  - {rating: 2130, title: WFM, federation: SWE, result: 0.5}
id: count-the-federations
teaches: [B.01 1.4.4]
questions:
  - kind: norm
    title: WIM
