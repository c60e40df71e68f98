format: 1
subject: norms
player: {rating: 2302, federation: TUR}
games:
  - {rating: 1905, federation: GER, result: 1}
  - {rating: 2345, federation: AZE, result: 1}
  - {rating: 2367, title: IM, federation: AZE, result: 0.5}
  - {rating: 2357, title: IM, federation: SWE, result: 0.5}
  - {rating: 2442, title: GM, federation: IND, result: 0.5}
  - {rating: 2344, federation: GER, result: 1}
  - {rating: 2341, federation: SWE, result: 0.5}
  - {rating: 2348, title: FM, federation: IRI, result: 0.5}
  - {rating: 2402, title: IM, federation: TUR, result: 0.5}
  - {rating: 2335, federation: IND, result: 1}
  - {rating: 2431, title: IM, federation: AZE, result: 0}
id: a-long-event
teaches: [B.01 1.4.1]
questions:
  - kind: norm
    title: IM
