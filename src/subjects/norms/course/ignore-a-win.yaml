format: 1
subject: norms
player: {rating: 2098, federation: ESP, sex: female}
games:
  - {rating: 1668, federation: SWE, result: 1}
  - {rating: 1721, federation: ESP, result: 1}
  - {rating: 2271, title: WIM, federation: IRI, result: 0.5}
  - {rating: 2209, title: WIM, federation: GER, result: 0.5}
  - {rating: 2240, title: WIM, federation: ESP, result: 0.5}
  - {rating: 2198, federation: GER, result: 1}
  - {rating: 2290, title: WGM, federation: TUR, result: 0}
  - {rating: 2150, federation: SWE, result: 0.5}
  - {rating: 2166, federation: SWE, result: 1}
  - {rating: 2248, title: WIM, federation: TUR, result: 0.5}
id: ignore-a-win
teaches: [B.01 1.4.1]
questions:
  - kind: norm
    title: WIM
