//! Choosing among the cheapest matchings by fixing one pair at a time.

use std::collections::HashSet;

use super::solver::{Solution, solve};
use super::{Costs, Graph, Matching, NONE, Vertex};

/// A cheapest matching that can be asked to take in further pairs.
///
/// Most questions need no search. An edge with slack is in no cheapest matching, and a tight one
/// can usually be swapped into the present matching at no cost.
pub(crate) struct Optimum<'a> {
    graph: Graph<'a>,
    /// Its duals stay valid as pairs are fixed, and its mates change to take those in.
    solution: Solution,
    is_fixed: Vec<bool>,
    /// Two classes between which no cheapest matching has a further edge.
    exhausted: HashSet<(usize, usize)>,
}

impl<'a> Optimum<'a> {
    pub fn new(graph: Graph<'a>) -> Optimum<'a> {
        Optimum {
            graph,
            solution: solve(graph),
            is_fixed: vec![false; graph.vertices.len()],
            exhausted: HashSet::new(),
        }
    }

    /// A cheapest matching that has all the fixed pairs.
    pub fn matching(&self) -> Matching {
        self.graph.matching(&self.solution.mate)
    }

    /// Fixes `id` with the first of `partners` whom some cheapest matching gives it, beside the
    /// pairs fixed before, and returns that partner's place in the list.
    pub fn fix_first(&mut self, id: usize, partners: &[usize]) -> Option<usize> {
        let vertices = self.graph.vertices;
        let place = |id| vertices.binary_search_by_key(&id, |vertex| vertex.id).ok();
        let a = place(id)?;
        partners
            .iter()
            .position(|&partner| place(partner).is_some_and(|b| self.fix(a, b)))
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
        if self.swap_in(a, b) {
            return true;
        }
        if !self.favour(classes) {
            self.exhausted.insert(classes);
            return false;
        }
        self.solution.mate[a] == b || self.swap_in(a, b) || self.force(a, b)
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
        let open: Vec<usize> = self.open().collect();
        let mates = self.solve_among(&open, &self.graph.costs.favouring(x, y));
        let is_favoured =
            |&(v, w): &(usize, usize)| w != NONE && (self.class(v), self.class(w)) == (x, y);
        let has_any = mates.iter().any(is_favoured);
        if has_any {
            self.adopt(&mates);
        }
        has_any
    }

    /// Solves again with `a` and `b` paired, and keeps the result if it costs no more.
    fn force(&mut self, a: usize, b: usize) -> bool {
        let rest: Vec<usize> = self.open().filter(|&v| v != a && v != b).collect();
        let mut new = self.solve_among(&rest, self.graph.costs);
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

    /// Each of `places` with its mate in a cheapest matching of those vertices alone.
    fn solve_among(&self, places: &[usize], costs: &Costs) -> Vec<(usize, usize)> {
        let vertices: Vec<Vertex> = places.iter().map(|&v| self.graph.vertices[v]).collect();
        let mates = solve(Graph {
            vertices: &vertices,
            costs,
            ..self.graph
        })
        .mate;
        let place = |mate| places.get(mate).copied().unwrap_or(NONE);
        places
            .iter()
            .copied()
            .zip(mates.into_iter().map(place))
            .collect()
    }

    fn adopt(&mut self, mates: &[(usize, usize)]) {
        for &(v, mate) in mates {
            self.solution.mate[v] = mate;
        }
    }
}
