format: 1
subject: norms
player: {rating: 2363, federation: ESP}
games:
  - {rating: 1996, federation: ARM, result: 1}
  - {rating: 1920, federation: ARM, result: 1}
  - {rating: 2424, title: FM, federation: IRI, result: 1}
  - {rating: 2379, title: FM, federation: IRI, result: 0.5}
  - {rating: 2343, title: FM, federation: SWE, result: 0.5}
  - {rating: 2447, title: IM, federation: IRI, result: 0.5}
  - {rating: 2411, title: FM, federation: ESP, result: 1}
  - {rating: 2450, title: IM, federation: IND, result: 0}
  - {rating: 2457, title: GM, federation: IND, result: 0.5}
questions:
  - kind: norm
    title: IM
