//! Graph algorithms. They know nothing of chess.
//!
//! The graphs here are nearly complete and have few kinds of vertex: an edge's cost depends only
//! on the classes of its ends, and a sparse set of edges is barred. The solver works on classes
//! and bit sets instead of edges, so one search takes far less than quadratic time. General
//! matching crates can do neither that nor keep an optimum while pairs are fixed one by one.

mod bits;
mod blossoms;
mod costs;
mod duals;
mod optimum;
mod solver;
mod subsets;
#[cfg(test)]
mod tests;

pub(crate) use bits::Bars;
pub(crate) use costs::{Costs, Price};
pub(crate) use optimum::Optimum;

use subsets::Subsets;

/// Stands for the mate of an unmatched vertex, and for the parent of an outermost blossom.
const NONE: usize = usize::MAX;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Vertex {
    /// The caller's name for it, and its index in the bars.
    pub id: usize,
    pub class: usize,
}

/// A matching problem. Any vertex may stay unmatched, at its class's price for that.
#[derive(Clone, Copy)]
pub(crate) struct Graph<'a> {
    /// Sorted by id.
    pub vertices: &'a [Vertex],
    pub costs: &'a Costs,
    pub bars: &'a Bars,
}

/// A matching, by vertex id. Pairs have the smaller id first, and both lists are sorted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Matching {
    pub pairs: Vec<(usize, usize)>,
    pub unmatched: Vec<usize>,
}

/// Why no matching is perfect: every group is odd and has edges to the hubs only, and there are
/// more groups than hubs. The groups hold exactly the vertices that some largest matching misses.
#[derive(Debug)]
pub(crate) struct Obstacle {
    pub groups: Vec<Vec<usize>>,
    pub hubs: Vec<usize>,
}

impl Graph<'_> {
    /// A matching of the least cost.
    pub fn cheapest(self) -> Matching {
        Optimum::new(self).matching()
    }

    /// What stands in the way of a perfect matching, whatever the edges cost.
    pub fn obstacle(self) -> Option<Obstacle> {
        if self.pairs_off_at_sight() {
            return None;
        }
        let costs = self.costs.counting_unmatched();
        let counted = Graph {
            costs: &costs,
            ..self
        };
        if Subsets::new(counted).is_some_and(|mut small| small.matching().unmatched.is_empty()) {
            return None;
        }
        let solution = solver::solve(counted);
        if !solution.mate.contains(&NONE) {
            return None;
        }
        // The only dual step raises the missable vertices, blossom by blossom, and lowers the hubs.
        let with_sign = |sign| {
            let duals = &solution.duals;
            (0..self.vertices.len()).filter(move |&v| duals.potential(v)[0].signum() == sign)
        };
        let id = |v: usize| self.vertices[v].id;
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for v in with_sign(1) {
            match solution.sets.iter().find(|set| set.members.contains(v)) {
                None => groups.push(vec![id(v)]),
                Some(set) if set.members.iter().next() == Some(v) => {
                    groups.push(set.members.iter().map(id).collect());
                }
                Some(_) => {}
            }
        }
        let hubs = with_sign(-1).map(id).collect();
        Some(Obstacle { groups, hubs })
    }

    /// Whether nobody is left if each in turn takes the nearest neighbour.
    fn pairs_off_at_sight(&self) -> bool {
        let mut open = Vec::from_iter(0..self.vertices.len());
        while let Some(u) = open.pop() {
            match open.iter().rposition(|&v| self.edge(u, v).is_some()) {
                Some(place) => open.remove(place),
                None => return false,
            };
        }
        true
    }

    fn is_barred(&self, u: usize, v: usize) -> bool {
        self.bars.holds(self.vertices[u].id, self.vertices[v].id)
    }

    /// The cost of an edge, if the graph has it.
    #[inline]
    fn edge(&self, u: usize, v: usize) -> Option<&[i128]> {
        let cost = self
            .costs
            .pair(self.vertices[u].class, self.vertices[v].class);
        cost.filter(|_| !self.is_barred(u, v))
    }

    fn matching(&self, mate: &[usize]) -> Matching {
        let mut matching = Matching::default();
        for (v, (vertex, &other)) in self.vertices.iter().zip(mate).enumerate() {
            if other == NONE {
                matching.unmatched.push(vertex.id);
            } else if v < other {
                matching.pairs.push((vertex.id, self.vertices[other].id));
            }
        }
        matching
    }
}
