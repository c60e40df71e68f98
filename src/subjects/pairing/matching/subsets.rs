//! A graph so small that the least cost of each set of its vertices can be worked out in turn.

use super::{Graph, Matching, NONE};

/// Up to so many vertices, this takes less than setting the solver up.
const MOST_VERTICES: usize = 10;
const UNKNOWN: i128 = i128::MIN;

/// Vertices, one bit each.
type Set = usize;

pub(super) struct Subsets<'a> {
    graph: Graph<'a>,
    /// By set, the cost of its cheapest matching.
    least: Vec<i128>,
    /// Those in no fixed pair.
    open: Set,
    mate: [usize; MOST_VERTICES],
}

impl<'a> Subsets<'a> {
    /// `None` unless the graph is small, and each cost is one number.
    pub fn new(graph: Graph<'a>) -> Option<Subsets<'a>> {
        let size = graph.vertices.len();
        (size <= MOST_VERTICES && graph.costs.width() == 1).then(|| Subsets {
            graph,
            least: vec![UNKNOWN; 1 << size],
            open: (1 << size) - 1,
            mate: [NONE; MOST_VERTICES],
        })
    }

    /// A cheapest matching that has all the fixed pairs.
    pub fn matching(&mut self) -> Matching {
        let (mut mate, mut left) = (self.mate, self.open);
        while left != 0 {
            let (first, other) = (left.trailing_zeros() as usize, self.best_start(left).1);
            left &= !(1 << first);
            if other != NONE {
                (mate[first], mate[other]) = (other, first);
                left &= !(1 << other);
            }
        }
        self.graph.matching(&mate)
    }

    /// Fixes a pair of open vertices, if some cheapest matching has it beside those fixed before.
    pub fn fix(&mut self, a: usize, b: usize) -> bool {
        let rest = self.open & !(1 << a | 1 << b);
        let cost = self.graph.edge(a, b).map(|cost| cost[0]);
        let is_free = cost.is_some_and(|cost| cost + self.least(rest) == self.least(self.open));
        if is_free {
            (self.mate[a], self.mate[b], self.open) = (b, a, rest);
        }
        is_free
    }

    fn least(&mut self, set: Set) -> i128 {
        if self.least[set] == UNKNOWN {
            self.least[set] = if set == 0 { 0 } else { self.best_start(set).0 };
        }
        self.least[set]
    }

    /// The least cost of some vertices, and a mate that the first of them can then have.
    fn best_start(&mut self, set: Set) -> (i128, usize) {
        let (graph, first, rest) = (self.graph, set.trailing_zeros() as usize, set & (set - 1));
        let mut best = (i128::MAX, NONE);
        for other in (first + 1..graph.vertices.len()).filter(|other| rest >> other & 1 == 1) {
            // No cost is negative, so a mate who costs as much as the best matching cannot beat it.
            if let Some(cost) = graph.edge(first, other).filter(|cost| cost[0] < best.0) {
                best = best.min((cost[0] + self.least(rest & !(1 << other)), other));
            }
        }
        let alone = graph.costs.unmatched(graph.vertices[first].class)[0];
        if alone < best.0 {
            best = best.min((alone + self.least(rest), NONE));
        }
        best
    }
}
