//! Edmonds' primal-dual method for a matching of the least cost.
//!
//! No potential may pass its vertex's price for staying unmatched, and no edge may have a negative
//! slack. Alternating trees grow along tight edges from the unmatched vertices that are still below
//! that price. When no tree can grow or augment, the duals take the largest step that is allowed.
//! A tree stands until it changes the matching, or one of its inner blossoms loses its dual.

use std::collections::VecDeque;

use super::bits::{Bits, find_common};
use super::blossoms::{Blossom, Blossoms, Link, Node};
use super::duals::{Duals, Label, shift_dual};
use super::{Graph, NONE};

/// A cheapest matching, by place in the graph's vertices, with the duals that prove it so.
pub(super) struct Solved {
    pub mate: Vec<usize>,
    pub duals: Duals,
    pub sets: Vec<Blossom>,
}

impl Solved {
    /// Whether an edge has no slack. No cheapest matching uses one that has.
    pub fn is_tight(&self, u: usize, v: usize, cost: &[i128]) -> bool {
        let (own, other) = (self.duals.potential(u), self.duals.potential(v));
        let shared =
            (self.sets.iter()).filter(|set| set.members.contains(u) && set.members.contains(v));
        (0..cost.len()).all(|k| {
            let inside: i128 = shared.clone().map(|set| set.dual[k]).sum();
            cost[k] + 2 * inside == own[k] + other[k]
        })
    }
}

pub(super) fn solve(graph: Graph) -> Solved {
    let size = graph.vertices.len();
    let blossoms = Blossoms::new(size);
    let mut solver = Solver {
        graph,
        mate: vec![NONE; size],
        duals: Duals::new(graph),
        outer: Bits::empty(size),
        unreached: Bits::full(size),
        root_of: vec![NONE; size],
        is_spent: vec![false; size],
        entered_by: vec![(NONE, NONE); blossoms.capacity()],
        seen_in: vec![0; blossoms.capacity()],
        has_spent: false,
        climbs: 0,
        queue: VecDeque::with_capacity(size),
        blossoms,
    };
    while solver.plant_trees() {
        while !solver.search() {
            solver.step_duals();
        }
    }
    Solved {
        mate: solver.mate,
        duals: solver.duals,
        sets: solver.blossoms.into_those_with_duals(),
    }
}

struct Solver<'a> {
    graph: Graph<'a>,
    mate: Vec<usize>,
    duals: Duals,
    blossoms: Blossoms,
    outer: Bits,
    unreached: Bits,
    /// For a vertex of a tree, its root.
    root_of: Vec<usize>,
    /// For a root, whether its tree is out of this search, and is to be felled after it.
    is_spent: Vec<bool>,
    has_spent: bool,
    /// For an inner node, the edge by which its tree reached it.
    entered_by: Vec<Link>,
    /// For an outer node, the last climb towards a root that passed it.
    seen_in: Vec<usize>,
    climbs: usize,
    queue: VecDeque<usize>,
}

impl Solver<'_> {
    /// Fells the spent trees and plants new ones. With no root left, the matching is a cheapest one.
    fn plant_trees(&mut self) -> bool {
        let size = self.mate.len();
        for v in 0..size {
            if self.is_spent.get(self.root_of[v]) == Some(&true) {
                self.root_of[v] = NONE;
                self.outer.remove(v);
                self.unreached.insert(v);
            }
        }
        self.is_spent.fill(false);
        self.has_spent = false;
        self.blossoms.dissolve_spent(&self.unreached);
        self.wake(&self.unreached.clone());
        for v in 0..size {
            let is_root = self.mate[v] == NONE && !self.duals.may_stay_unmatched(v);
            if is_root && self.unreached.contains(v) {
                let node = self.blossoms.outermost(v);
                self.make_outer(node, v);
            }
        }
        self.outer.iter().next().is_some()
    }

    /// Queues the outer vertices that may stay unmatched, or have tight edges into a set.
    fn wake(&mut self, set: &Bits) {
        let woken = self.duals.at_price_or_tight_to(set);
        self.queue.extend(self.outer.iter().filter(woken));
    }

    fn make_outer(&mut self, node: Node, root: usize) {
        self.blossoms.for_each_vertex(node, |v| {
            self.unreached.remove(v);
            self.outer.insert(v);
            self.root_of[v] = root;
            self.queue.push_back(v);
        });
    }

    /// Grows the trees one edge each in turn, so that none takes all the vertices, and says whether
    /// any is spent.
    fn search(&mut self) -> bool {
        while let Some(v) = self.queue.pop_front() {
            let root = self.root_of[v];
            if self.is_spent[root] {
                self.outer.remove(v);
                continue;
            }
            if self.duals.may_stay_unmatched(v) {
                self.flip_to_root(v, NONE);
            } else if let Some(w) = self.tight_outer_neighbour(v) {
                if self.root_of[w] == root {
                    self.shrink(v, w);
                    self.queue.push_back(v);
                    continue;
                }
                self.augment(v, w);
                self.spend(w);
            } else if let Some(w) = self.tight_unreached_neighbour(v) {
                if self.grow(v, w) {
                    self.queue.push_back(v);
                    continue;
                }
                self.augment(v, w);
            } else {
                continue;
            }
            self.spend(v);
        }
        self.has_spent
    }

    fn spend(&mut self, v: usize) {
        (self.is_spent[self.root_of[v]], self.has_spent) = (true, true);
        self.outer.remove(v);
    }

    fn tight_outer_neighbour(&mut self, v: usize) -> Option<usize> {
        let node = self.blossoms.outermost(v);
        loop {
            let (tight, own) = (self.duals.tight_from(v), self.blossoms.members(node));
            let is_edge = |w| w != v && !self.graph.is_barred(v, w);
            let w = find_common(tight, self.outer.words(), own, is_edge)?;
            if !self.is_spent[self.root_of[w]] {
                return Some(w);
            }
            self.outer.remove(w);
        }
    }

    fn tight_unreached_neighbour(&self, v: usize) -> Option<usize> {
        let is_edge = |w| !self.graph.is_barred(v, w);
        find_common(
            self.duals.tight_from(v),
            self.unreached.words(),
            None,
            is_edge,
        )
    }

    /// Adds the node of `w` and its mate to the tree of `v`. Fails if that node has no mate.
    fn grow(&mut self, v: usize, w: usize) -> bool {
        let inner = self.blossoms.outermost(w);
        self.blossoms.for_each_vertex(inner, |x| {
            self.unreached.remove(x);
            self.root_of[x] = self.root_of[v];
        });
        let beyond = self.mate[self.blossoms.base(inner)];
        if beyond != NONE {
            self.entered_by[inner] = (v, w);
            let outer = self.blossoms.outermost(beyond);
            self.make_outer(outer, self.root_of[v]);
        }
        beyond != NONE
    }

    fn augment(&mut self, v: usize, w: usize) {
        self.flip_to_root(v, w);
        self.flip_to_root(w, v);
    }

    /// Gives `v` a new mate, or none, and flips the alternating path from there to the root.
    fn flip_to_root(&mut self, mut v: usize, mut partner: usize) {
        loop {
            let outer = self.blossoms.outermost(v);
            let former = self.mate[self.blossoms.base(outer)];
            self.blossoms.rebase(outer, v, &mut self.mate);
            self.mate[v] = partner;
            if former == NONE {
                return;
            }
            let inner = self.blossoms.outermost(former);
            (v, partner) = self.entered_by[inner];
            self.blossoms.rebase(inner, partner, &mut self.mate);
            self.mate[partner] = v;
        }
    }

    /// The inner and the outer node above an outer node, unless it is a root.
    fn above(&mut self, outer: Node) -> Option<(Node, Node)> {
        let mate = self.mate[self.blossoms.base(outer)];
        let inner = (mate != NONE).then(|| self.blossoms.outermost(mate))?;
        Some((inner, self.blossoms.outermost(self.entered_by[inner].0)))
    }

    fn common_ancestor(&mut self, a: Node, b: Node) -> Node {
        self.climbs += 1;
        let (mut here, mut there) = (Some(a), Some(b));
        loop {
            if let Some(node) = here {
                if std::mem::replace(&mut self.seen_in[node], self.climbs) == self.climbs {
                    return node;
                }
                here = self.above(node).map(|(_, outer)| outer);
            }
            std::mem::swap(&mut here, &mut there);
        }
    }

    /// Appends the nodes from `outer` up to but without `top`, each with its link upwards.
    fn climb(&mut self, mut outer: Node, top: Node, nodes: &mut Vec<Node>, links: &mut Vec<Link>) {
        while outer != top
            && let Some((inner, next)) = self.above(outer)
        {
            let (base, (from, to)) = (self.blossoms.base(outer), self.entered_by[inner]);
            nodes.extend([outer, inner]);
            links.extend([(base, self.mate[base]), (to, from)]);
            self.make_outer(inner, self.root_of[base]);
            outer = next;
        }
    }

    /// Makes a blossom of the odd cycle that the edge from `v` to `w` closes.
    fn shrink(&mut self, v: usize, w: usize) {
        let (a, b) = (self.blossoms.outermost(v), self.blossoms.outermost(w));
        let top = self.common_ancestor(a, b);
        let (mut nodes, mut links) = (Vec::with_capacity(5), Vec::with_capacity(5));
        self.climb(a, top, &mut nodes, &mut links);
        nodes.push(top);
        nodes.reverse();
        links.reverse();
        links.iter_mut().for_each(|link| *link = (link.1, link.0));
        links.push((v, w));
        self.climb(b, top, &mut nodes, &mut links);
        self.blossoms.shrink(nodes, links);
    }

    fn step_duals(&mut self) {
        let label = |v| match (self.outer.contains(v), self.unreached.contains(v)) {
            (true, _) => Label::Outer,
            (_, true) => Label::Unreached,
            _ => Label::Inner,
        };
        self.duals.split(label);
        let smallest_inner_dual = (self.blossoms.outermost_blossoms())
            .filter(|(base, _)| label(*base) == Label::Inner)
            .map(|(_, blossom)| blossom.dual.clone())
            .min();
        let nodes = Vec::from_iter((0..self.mate.len()).map(|v| self.blossoms.outermost(v)));
        let reaches = |v: usize, set: &[u64]| {
            let is_edge = |w| w != v && !self.graph.is_barred(v, w);
            find_common(set, set, self.blossoms.members(nodes[v]), is_edge).is_some()
        };
        let step = (self.duals).largest_step(self.graph, smallest_inner_dual, &nodes, reaches);
        self.duals.shift(self.graph, &step);
        let mut hollow = Vec::new();
        for (base, blossom) in self.blossoms.outermost_blossoms() {
            blossom.dual.resize(step.len(), 0);
            shift_dual(&mut blossom.dual, label(base), &step);
            hollow.extend((label(base) == Label::Inner && !blossom.has_dual()).then_some(base));
        }
        hollow.into_iter().for_each(|base| self.spend(base));
        let mut within_reach = self.outer.clone();
        within_reach.add_all(&self.unreached);
        self.wake(&within_reach);
    }
}
