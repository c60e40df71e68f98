//! Whether some players can all be paired. The engine's matching is deliberately not used, so that
//! a fault in it cannot vouch for itself.

use std::collections::VecDeque;

/// Whether `players` can be paired off, but for exactly `spare` who may stay single.
pub(super) fn pairs_off<P: Copy + PartialEq>(
    players: &[P],
    spare: usize,
    may_pair: impl Fn(P, P) -> bool,
    may_stay: impl Fn(P) -> bool,
) -> bool {
    // Each single player is matched with a further vertex.
    let edge = |u: usize, v: usize| match (players.get(u), players.get(v)) {
        (Some(&a), Some(&b)) => a != b && may_pair(a, b),
        (Some(&single), None) | (None, Some(&single)) => may_stay(single),
        (None, None) => false,
    };
    let size = players.len() + spare;
    let mut mates = vec![None; size];
    for u in 0..size {
        let is_free = |&v: &usize| mates[v].is_none() && edge(u, v);
        if let (None, Some(v)) = (mates[u], (u + 1..size).find(is_free)) {
            (mates[u], mates[v]) = (Some(v), Some(u));
        }
    }
    size.is_multiple_of(2)
        && (0..size).all(|root| mates[root].is_some() || Tree::new(&mut mates, root).augment(edge))
}

/// The alternating tree of Edmonds' algorithm.
struct Tree<'a> {
    mates: &'a mut [Option<usize>],
    parents: Vec<Option<usize>>,
    /// The base of the blossom that holds each vertex.
    bases: Vec<usize>,
    is_outer: Vec<bool>,
    queue: VecDeque<usize>,
}

impl<'a> Tree<'a> {
    fn new(mates: &'a mut [Option<usize>], root: usize) -> Tree<'a> {
        let size = mates.len();
        let mut tree = Tree {
            mates,
            parents: vec![None; size],
            bases: (0..size).collect(),
            is_outer: vec![false; size],
            queue: VecDeque::new(),
        };
        tree.make_outer(root);
        tree
    }

    fn make_outer(&mut self, v: usize) {
        if !std::mem::replace(&mut self.is_outer[v], true) {
            self.queue.push_back(v);
        }
    }

    /// Matches the root too, if any matching of the matched vertices can.
    fn augment(mut self, edge: impl Fn(usize, usize) -> bool) -> bool {
        while let Some(u) = self.queue.pop_front() {
            for v in 0..self.mates.len() {
                if self.bases[u] == self.bases[v] || self.mates[u] == Some(v) || !edge(u, v) {
                    continue;
                }
                if self.is_outer[v] {
                    self.contract(u, v);
                } else if self.parents[v].is_none() {
                    self.parents[v] = Some(u);
                    let Some(mate) = self.mates[v] else {
                        self.flip(v);
                        return true;
                    };
                    self.make_outer(mate);
                }
            }
        }
        false
    }

    fn flip(&mut self, end: usize) {
        let mut next = Some(end);
        while let Some((v, u)) = next.and_then(|v| Some((v, self.parents[v]?))) {
            next = self.mates[u];
            (self.mates[u], self.mates[v]) = (Some(v), Some(u));
        }
    }

    /// The bases from an outer vertex up to the root.
    fn way_up(&self, from: usize) -> Vec<usize> {
        let above = |&base: &usize| Some(self.bases[self.parents[self.mates[base]?]?]);
        std::iter::successors(Some(self.bases[from]), above).collect()
    }

    fn contract(&mut self, u: usize, v: usize) {
        let (from_u, from_v) = (self.way_up(u), self.way_up(v));
        let shared = (from_u.iter().rev().zip(from_v.iter().rev())).take_while(|(a, b)| a == b);
        let Some((&base, _)) = shared.last() else {
            return;
        };
        let mut is_inside = vec![false; self.mates.len()];
        for (mut outer, mut child) in [(u, v), (v, u)] {
            while self.bases[outer] != base
                && let Some(inner) = self.mates[outer]
            {
                (is_inside[self.bases[outer]], is_inside[self.bases[inner]]) = (true, true);
                self.parents[outer] = Some(child);
                (outer, child) = (self.parents[inner].unwrap_or(base), inner);
            }
        }
        for w in 0..self.mates.len() {
            if is_inside[self.bases[w]] {
                self.bases[w] = base;
                self.make_outer(w);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    use super::*;

    fn by_trial(players: &[usize], edge: &impl Fn(usize, usize) -> bool) -> bool {
        let Some((&first, rest)) = players.split_first() else {
            return true;
        };
        rest.iter()
            .filter(|&&other| edge(first, other))
            .any(|other| {
                let left: Vec<usize> = rest.iter().copied().filter(|p| p != other).collect();
                by_trial(&left, edge)
            })
    }

    #[test]
    fn it_agrees_with_trial_and_error_on_sparse_graphs() {
        let mut chance = ChaCha8Rng::seed_from_u64(1);
        let players: Vec<usize> = (0..14).collect();
        let mut answers = [0; 2];
        for _ in 0..3000 {
            let edges: Vec<bool> = (0..196).map(|_| chance.next_u32() % 100 < 24).collect();
            let edge = |a: usize, b: usize| edges[14 * a.min(b) + a.max(b)];
            let right = by_trial(&players, &edge);
            assert_eq!(pairs_off(&players, 0, edge, |_| false), right);
            answers[usize::from(right)] += 1;
        }
        assert!(answers.iter().all(|&count| count > 500), "{answers:?}");
    }
}
