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
    let mut mates = at_sight(players.len() + spare, edge);
    let is_matched = |root| Tree::grown(&mut mates, root, edge).is_none();
    (players.len() + spare).is_multiple_of(2) && (0..players.len() + spare).all(is_matched)
}

/// How few of `players` can be left single and, in their order, all who can then be one of those.
pub(super) fn singles<P: Copy + PartialEq>(
    players: &[P],
    may_pair: impl Fn(P, P) -> bool,
) -> (usize, Vec<P>) {
    let edge = |u: usize, v: usize| u != v && may_pair(players[u], players[v]);
    let (mut mates, mut count) = (at_sight(players.len(), edge), 0);
    // No later change of the matching passes through a tree that has found no way out.
    let (mut is_single, mut is_stuck) = (vec![false; players.len()], vec![false; players.len()]);
    for root in 0..players.len() {
        let is_open = |u: usize, v: usize| !is_stuck[v] && edge(u, v);
        if let Some(tree) = Tree::grown(&mut mates, root, is_open) {
            count += 1;
            for v in 0..players.len() {
                is_single[v] |= tree.is_outer[v];
                is_stuck[v] |= tree.is_outer[v] || tree.parents[v].is_some();
            }
        }
    }
    let all = players.iter().zip(is_single).filter(|own| own.1);
    (count, all.map(|(&player, _)| player).collect())
}

/// Each in turn takes the first who is free.
fn at_sight(size: usize, edge: impl Fn(usize, usize) -> bool) -> Vec<Option<usize>> {
    let (mut mates, mut free) = (vec![None; size], VecDeque::from_iter(0..size));
    while let Some(u) = free.pop_front() {
        let place = free.iter().position(|&v| edge(u, v));
        if let Some(v) = place.and_then(|place| free.remove(place)) {
            (mates[u], mates[v]) = (Some(v), Some(u));
        }
    }
    mates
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
    /// Matches the root too, if any matching of the matched vertices can. If not, gives its tree.
    fn grown(
        mates: &'a mut [Option<usize>],
        root: usize,
        edge: impl Fn(usize, usize) -> bool,
    ) -> Option<Tree<'a>> {
        if mates[root].is_some() {
            return None;
        }
        let size = mates.len();
        let free = Vec::from_iter((0..size).filter(|&v| v != root && mates[v].is_none()));
        let mut tree = Tree {
            mates,
            parents: vec![None; size],
            bases: (0..size).collect(),
            is_outer: vec![false; size],
            queue: VecDeque::new(),
        };
        tree.make_outer(root);
        (!tree.augment(&free, edge)).then_some(tree)
    }

    fn make_outer(&mut self, v: usize) {
        if !std::mem::replace(&mut self.is_outer[v], true) {
            self.queue.push_back(v);
        }
    }

    fn augment(&mut self, free: &[usize], edge: impl Fn(usize, usize) -> bool) -> bool {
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
                    // Most ways out are this short, and looking at once spares the blossoms.
                    if let Some(&end) = free.iter().find(|&&end| edge(mate, end)) {
                        self.parents[end] = Some(mate);
                        self.flip(end);
                        return true;
                    }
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

    use super::super::players::without;
    use super::*;

    fn by_trial(players: &[usize], edge: &impl Fn(usize, usize) -> bool) -> bool {
        let Some((&first, rest)) = players.split_first() else {
            return true;
        };
        rest.iter()
            .filter(|&&other| edge(first, other))
            .any(|other| by_trial(&without(rest, &[*other]), edge))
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

    fn fewest_singles(players: &[usize], edge: &impl Fn(usize, usize) -> bool) -> usize {
        let Some((&first, rest)) = players.split_first() else {
            return 0;
        };
        let mates = rest.iter().filter(|&&other| edge(first, other));
        let paired = mates.map(|&other| fewest_singles(&without(rest, &[other]), edge));
        paired.fold(1 + fewest_singles(rest, edge), usize::min)
    }

    #[test]
    fn the_singles_are_those_found_by_trial_and_error() {
        let mut chance = ChaCha8Rng::seed_from_u64(2);
        let (players, mut counts) = (Vec::from_iter(0..9), [0; 10]);
        for _ in 0..600 {
            let edges: Vec<bool> = (0..81).map(|_| chance.next_u32() % 100 < 24).collect();
            let edge = |a: usize, b: usize| edges[9 * a.min(b) + a.max(b)];
            let (fewest, mut all) = (fewest_singles(&players, &edge), players.clone());
            all.retain(|&own| fewest_singles(&without(&players, &[own]), &edge) < fewest);
            assert_eq!(singles(&players, edge), (fewest, all));
            counts[fewest] += 1;
        }
        assert!(counts[1] > 50 && counts[3] > 50, "{counts:?}");
    }
}
