format: 1
subject: norms
player: {rating: 2366, federation: IND}
games:
  - {rating: 2249, federation: POL, result: 1}
  - {rating: 2404, title: GM, federation: IRI, result: 0}
  - {rating: 2343, title: FM, federation: IND, result: 0.5}
  - {rating: 2378, title: IM, federation: POL, result: 0}
  - {rating: 2341, title: CM, federation: IND, result: 1}
  - {rating: 2315, federation: IRI, result: 1}
  - {rating: 2394, title: IM, federation: POL, result: 0.5}
  - {rating: 2307, federation: ARM, result: 1}
  - {rating: 2373, title: FM, federation: IND, result: 1}
questions:
  - kind: norm
    title: IM
