//! Choosing among the cheapest matchings by fixing one pair at a time.

use std::collections::HashSet;

use super::solver::{Solved, solve};
use super::subsets::Subsets;
use super::{Costs, Graph, Matching, NONE, Vertex};

/// A cheapest matching that can be asked to take in further pairs.
pub(crate) struct Optimum<'a> {
    graph: Graph<'a>,
    method: Method<'a>,
}

enum Method<'a> {
    Small(Subsets<'a>),
    Large(Box<Proved<'a>>),
}

impl<'a> Optimum<'a> {
    pub fn new(graph: Graph<'a>) -> Optimum<'a> {
        let large = || Method::Large(Box::new(Proved::new(graph)));
        let method = Subsets::new(graph).map_or_else(large, Method::Small);
        Optimum { graph, method }
    }

    /// A cheapest matching that has all the fixed pairs.
    pub fn matching(&mut self) -> Matching {
        match &mut self.method {
            Method::Small(subsets) => subsets.matching(),
            Method::Large(proved) => self.graph.matching(&proved.solution.mate),
        }
    }

    /// Fixes `id` with the first of `partners` whom some cheapest matching gives it, beside the
    /// pairs fixed before, and returns that partner's place in the list.
    pub fn fix_first(&mut self, id: usize, partners: &[usize]) -> Option<usize> {
        let vertices = self.graph.vertices;
        let place = |id| vertices.binary_search_by_key(&id, |vertex| vertex.id).ok();
        let a = place(id)?;
        let mut fix = |b| match &mut self.method {
            Method::Small(subsets) => subsets.fix(a, b),
            Method::Large(proved) => proved.fix(a, b),
        };
        (partners.iter()).position(|&partner| place(partner).is_some_and(&mut fix))
    }
}

/// A cheapest matching with the solver's duals.
///
/// Most questions need no search. An edge with slack is in no cheapest matching, and a tight one
/// can usually be swapped into the present matching at no cost.
struct Proved<'a> {
    graph: Graph<'a>,
    /// Its duals stay valid as pairs are fixed, and its mates change to take those in.
    solution: Solved,
    is_fixed: Vec<bool>,
    /// Two classes between which no cheapest matching has a further edge.
    exhausted: HashSet<(usize, usize)>,
    /// The duals that last proved so. They rule out the edges between other such classes too.
    refutation: Option<Refutation>,
}

/// A solution among some of the vertices, under costs for which all the cheapest matchings tie.
struct Refutation {
    places: Vec<usize>,
    costs: Costs,
    solution: Solved,
}

impl<'a> Proved<'a> {
    fn new(graph: Graph<'a>) -> Proved<'a> {
        Proved {
            graph,
            solution: solve(graph),
            is_fixed: vec![false; graph.vertices.len()],
            exhausted: HashSet::new(),
            refutation: None,
        }
    }

    fn fix(&mut self, a: usize, b: usize) -> bool {
        let is_taken_in = self.solution.mate[a] == b || self.take_in(a, b);
        if is_taken_in {
            (self.is_fixed[a], self.is_fixed[b]) = (true, true);
        }
        is_taken_in
    }

    fn take_in(&mut self, a: usize, b: usize) -> bool {
        let classes = (self.class(a), self.class(b));
        let is_tight = |cost| self.solution.is_tight(a, b, cost);
        if !self.graph.edge(a, b).is_some_and(is_tight) || self.exhausted.contains(&classes) {
            return false;
        }
        if self.is_refuted(a, b) {
            return false;
        }
        self.swap_in(a, b)
            || self.favour(classes)
                && (self.solution.mate[a] == b || self.swap_in(a, b) || self.force(a, b))
    }

    fn is_refuted(&self, a: usize, b: usize) -> bool {
        let has_slack = |Refutation {
                             places,
                             costs,
                             solution,
                         }: &Refutation| {
            let (u, v) = (
                places.binary_search(&a).ok()?,
                places.binary_search(&b).ok()?,
            );
            Some(!solution.is_tight(u, v, costs.pair(self.class(a), self.class(b))?))
        };
        self.refutation.as_ref().and_then(has_slack) == Some(true)
    }

    fn class(&self, v: usize) -> usize {
        self.graph.vertices[v].class
    }

    fn open(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.is_fixed.len()).filter(|&v| !self.is_fixed[v])
    }

    fn swap_in(&mut self, a: usize, b: usize) -> bool {
        let Some(edges) = self.free_swap(a, b) else {
            return false;
        };
        let ends = edges.into_iter().flat_map(|(x, y)| [(x, y), (y, x)]);
        for (x, y) in ends.filter(|&(x, _)| x != NONE) {
            self.solution.mate[x] = y;
        }
        true
    }

    /// Edges that pair `a` and `b` at no cost by rematching their mates, with each other or with
    /// the ends of one other edge.
    fn free_swap(&self, a: usize, b: usize) -> Option<[(usize, usize); 3]> {
        let mate = &self.solution.mate;
        let (a_mate, b_mate) = (mate[a], mate[b]);
        let direct = [(a, b), (a_mate, b_mate), (NONE, NONE)];
        if self.costs_the_same(&[(a, a_mate), (b, b_mate)], &direct) {
            return Some(direct);
        }
        let is_bystander = |x: &usize| ![a, b, a_mate, b_mate].contains(x);
        let others = self.open().filter(is_bystander).map(|x| (x, mate[x]));
        let both_ways = others.flat_map(|(x, y)| [Some((x, y)), (y == NONE).then_some((y, x))]);
        both_ways.flatten().find_map(|(x, y)| {
            let new = [(a, b), (a_mate, x), (b_mate, y)];
            let old = [(a, a_mate), (b, b_mate), (x, y)];
            self.costs_the_same(&old, &new).then_some(new)
        })
    }

    /// Whether the `new` edges exist and cost what the `old` ones do. An end may be `NONE`.
    fn costs_the_same(&self, old: &[(usize, usize)], new: &[(usize, usize)]) -> bool {
        let limb = |(x, y): (usize, usize), k: usize| match (x.min(y), x.max(y)) {
            (NONE, _) => Some(0),
            (x, NONE) => Some(self.graph.costs.unmatched(self.class(x))[k]),
            (x, y) => self.graph.edge(x, y).map(|cost| cost[k]),
        };
        let total = |edges: &[(usize, usize)], k| -> Option<i128> {
            edges.iter().map(|&edge| limb(edge, k)).sum()
        };
        (0..self.graph.costs.width())
            .all(|k| total(new, k).is_some_and(|sum| Some(sum) == total(old, k)))
    }

    /// Moves to the cheapest matching with the most edges between two classes, and says whether
    /// it has any.
    fn favour(&mut self, (x, y): (usize, usize)) -> bool {
        let (places, costs) = (
            self.open().collect::<Vec<_>>(),
            self.graph.costs.favouring(x, y),
        );
        let solution = self.solve_among(&places, &costs);
        let mates = mates_among(&places, &solution);
        let is_favoured =
            |&(v, w): &(usize, usize)| w != NONE && (self.class(v), self.class(w)) == (x, y);
        let has_any = mates.iter().any(is_favoured);
        if has_any {
            self.adopt(&mates);
        } else {
            self.exhausted.insert((x, y));
            self.refutation = Some(Refutation {
                places,
                costs,
                solution,
            });
        }
        has_any
    }

    /// Solves again with `a` and `b` paired, and keeps the result if it costs no more.
    fn force(&mut self, a: usize, b: usize) -> bool {
        let rest: Vec<usize> = self.open().filter(|&v| v != a && v != b).collect();
        let mut new = mates_among(&rest, &self.solve_among(&rest, self.graph.costs));
        new.extend([(a, b), (b, a)]);
        let each_once = |&(v, w): &(usize, usize)| v < w;
        let old = self.open().map(|v| (v, self.solution.mate[v]));
        let old_edges: Vec<_> = old.filter(each_once).collect();
        let new_edges: Vec<_> = new.iter().copied().filter(each_once).collect();
        let is_as_cheap = self.costs_the_same(&old_edges, &new_edges);
        if is_as_cheap {
            self.adopt(&new);
        }
        is_as_cheap
    }

    fn solve_among(&self, places: &[usize], costs: &Costs) -> Solved {
        let vertices: Vec<Vertex> = places.iter().map(|&v| self.graph.vertices[v]).collect();
        solve(Graph {
            vertices: &vertices,
            costs,
            ..self.graph
        })
    }

    fn adopt(&mut self, mates: &[(usize, usize)]) {
        for &(v, mate) in mates {
            self.solution.mate[v] = mate;
        }
    }
}

/// Each of `places` with its mate, from a solution among those vertices alone.
fn mates_among(places: &[usize], solution: &Solved) -> Vec<(usize, usize)> {
    let place = |&mate: &usize| places.get(mate).copied().unwrap_or(NONE);
    places
        .iter()
        .copied()
        .zip(solution.mate.iter().map(place))
        .collect()
}
