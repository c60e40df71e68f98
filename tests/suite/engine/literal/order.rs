//! The order in which the Handbook generates candidates.

use std::cmp::Reverse;

use swisstrace::Rule;

use super::{Bracket, Candidate, Field, Id, without};

/// The subgroups that an exchange gives. All four lists are in rank order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exchange {
    pub leaving: Vec<Id>,
    pub entering: Vec<Id>,
    pub s1: Vec<Id>,
    pub s2: Vec<Id>,
}

impl Bracket {
    /// Every legal candidate with so many pairs, in order, without repeats.
    pub(super) fn generate(&self, pairs: usize) -> Vec<Candidate> {
        let members = self.members();
        let mut candidates = Vec::new();
        for s1 in self.moved_down_sets() {
            let fits = s1.len() <= pairs && 2 * pairs - s1.len() <= self.residents.len();
            if !fits {
                continue;
            }
            for mdp_pairing in transpositions(&self.field, &s1, &self.residents) {
                let remainder = without(&self.residents, mdp_pairing.as_flattened());
                for exchange in exchanges(&remainder, pairs - s1.len()) {
                    for rest in transpositions(&self.field, &exchange.s1, &exchange.s2) {
                        let pairs = [mdp_pairing.as_slice(), &rest].concat();
                        let downfloaters = without(&members, pairs.as_flattened());
                        candidates.push(Candidate {
                            pairs,
                            downfloaters,
                        });
                    }
                }
            }
        }
        candidates
    }

    /// Every set of MDPs that could be S1: the lowest Limbo first, then the smallest BSNs.
    pub fn moved_down_sets(&self) -> Vec<Vec<Id>> {
        let sizes = 0..=self.moved_down.len();
        let mut sets: Vec<_> = sizes
            .flat_map(|size| subsets(&self.moved_down, size))
            .collect();
        sets.sort_by_cached_key(|set| {
            let limbo = without(&self.moved_down, set);
            let scores: Vec<_> = limbo.iter().map(|&p| self.field.score(p)).collect();
            let ranks: Vec<_> = set.iter().map(|&p| self.field.rank(p)).collect();
            (scores, ranks)
        });
        sets
    }

    /// The outermost loop of generation in which two different candidates part.
    pub fn parting_rule(&self, a: &Candidate, b: &Candidate) -> Rule {
        let s1 = |pairs: &[[Id; 2]]| pairs.iter().map(|pair| pair[0]).collect::<Vec<_>>();
        let (a_mdps, a_rest) = a.pairs.split_at(self.m1(a));
        let (b_mdps, b_rest) = b.pairs.split_at(self.m1(b));
        if s1(a_mdps) != s1(b_mdps) {
            Rule::MovedDownChoice
        } else if a_mdps == b_mdps && s1(a_rest) != s1(b_rest) {
            Rule::Exchange
        } else {
            Rule::Transposition
        }
    }
}

/// The legal pairings of all of S1 with S2, in order. One in which a player of S1 ranks below the
/// partner repeats an earlier candidate, and is skipped.
fn transpositions(field: &Field, s1: &[Id], s2: &[Id]) -> Vec<Vec<[Id; 2]>> {
    fn extend(
        field: &Field,
        s1: &[Id],
        s2: &[Id],
        made: &mut Vec<[Id; 2]>,
        all: &mut Vec<Vec<[Id; 2]>>,
    ) {
        let Some(&player) = s1.get(made.len()) else {
            return all.push(made.clone());
        };
        for &opponent in s2 {
            let is_free = !made.as_flattened().contains(&opponent);
            if is_free
                && field.rank(player) < field.rank(opponent)
                && field.may_meet(player, opponent)
            {
                made.push([player, opponent]);
                extend(field, s1, s2, made, all);
                made.pop();
            }
        }
    }
    let mut all = Vec::new();
    extend(field, s1, s2, &mut Vec::new(), &mut all);
    all
}

/// The original subgroups of `players`, with `size` in S1, and then every exchange in order.
pub(crate) fn exchanges(players: &[Id], size: usize) -> Vec<Exchange> {
    let s1 = &players[..size];
    let bsn = |player: &Id| players.iter().position(|p| p == player).unwrap() + 1;
    let mut exchanges: Vec<Exchange> = (subsets(players, size).into_iter())
        .map(|new_s1| Exchange {
            leaving: without(s1, &new_s1),
            entering: without(&new_s1, s1),
            s2: without(players, &new_s1),
            s1: new_s1,
        })
        .collect();
    exchanges.sort_by_cached_key(|exchange| {
        let leaving: Vec<usize> = exchange.leaving.iter().rev().map(bsn).collect();
        let entering: Vec<usize> = exchange.entering.iter().map(bsn).collect();
        let difference = entering.iter().sum::<usize>() - leaving.iter().sum::<usize>();
        (leaving.len(), difference, Reverse(leaving), entering)
    });
    exchanges
}

/// Every way to take `size` of `players`, keeping their order.
fn subsets(players: &[Id], size: usize) -> Vec<Vec<Id>> {
    let members = |bits: u32| {
        let chosen = (0..players.len()).filter(|place| bits & (1 << place) != 0);
        chosen.map(|place| players[place]).collect()
    };
    let all = 0..1u32 << players.len();
    all.filter(|bits| bits.count_ones() as usize == size)
        .map(members)
        .collect()
}
