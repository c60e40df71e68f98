//! Where a candidate comes in the order of generation.

use std::cmp::Reverse;

use super::bracket::Bracket;
use super::players::{Pair, Rank, both_sides, subsets, without};
use crate::subjects::pairing::rules::Rule;
use crate::tournament::Score;

/// A candidate taken apart as it is built.
pub(super) struct Parts {
    pub moved_down_pairs: Vec<Pair>,
    pub limbo: Vec<Rank>,
    /// The residents who meet no MDP.
    pub remainder: Vec<Rank>,
    pub remainder_pairs: Vec<Pair>,
}

/// Earlier candidates are smaller.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Turn {
    limbo: (Vec<Score>, Vec<Reverse<Rank>>),
    moved_down_pairs: Vec<Pair>,
    exchange: Exchange,
    /// The opponents of S1, in its order.
    transposition: Vec<Rank>,
}

/// Earlier exchanges are smaller. Players are bracket sequence numbers, from 0.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Exchange {
    size: usize,
    difference: usize,
    /// The lowest ranked first.
    leaving: Vec<Reverse<usize>>,
    entering: Vec<usize>,
}

impl Exchange {
    fn new(leaving: &[usize], entering: Vec<usize>) -> Exchange {
        Exchange {
            size: leaving.len(),
            difference: entering.iter().sum::<usize>() - leaving.iter().sum::<usize>(),
            leaving: leaving.iter().rev().copied().map(Reverse).collect(),
            entering,
        }
    }
}

impl Turn {
    /// The rule of generation that separates two different candidates.
    pub fn parting_rule(&self, other: &Turn) -> Rule {
        if self.limbo != other.limbo {
            Rule::MovedDownChoice
        } else if self.moved_down_pairs == other.moved_down_pairs && self.exchange != other.exchange
        {
            Rule::Exchange
        } else {
            Rule::Transposition
        }
    }
}

impl Bracket<'_> {
    /// The pairs are sorted.
    pub fn parts(&self, pairs: &[Pair]) -> Parts {
        let (moved_down_pairs, remainder_pairs): (Vec<Pair>, Vec<Pair>) =
            pairs.iter().partition(|pair| self.is_moved_down(pair.0));
        let left = without(&self.members(), &both_sides(&moved_down_pairs));
        let (limbo, remainder) = left.iter().partition(|&&rank| self.is_moved_down(rank));
        Parts {
            moved_down_pairs,
            limbo,
            remainder,
            remainder_pairs,
        }
    }

    /// The turn of a candidate among those with this S1, or else among all.
    pub fn turn(&self, pairs: &[Pair], s1: Option<&[Rank]>) -> Turn {
        let parts = self.parts(pairs);
        let s1 = s1.map_or_else(|| parts.s1(), <[Rank]>::to_vec);
        let from_s1 = |&(a, b): &Pair| match s1.binary_search(&a) {
            Ok(_) => (a, b),
            Err(_) => (b, a),
        };
        let mut opponents: Vec<_> = parts.remainder_pairs.iter().map(from_s1).collect();
        opponents.sort_unstable();
        let number = |&rank: &Rank| parts.remainder.partition_point(|&other| other < rank);
        let (leaving, entering) = parts.swapped(&s1);
        let leaving: Vec<usize> = leaving.iter().map(number).collect();
        let scores = parts.limbo.iter().map(|&rank| self.players.score(rank));
        Turn {
            limbo: (
                scores.collect(),
                parts.limbo.iter().copied().map(Reverse).collect(),
            ),
            exchange: Exchange::new(&leaving, entering.iter().map(number).collect()),
            transposition: opponents.into_iter().map(|pair| pair.1).collect(),
            moved_down_pairs: parts.moved_down_pairs,
        }
    }
}

impl Parts {
    /// The remainder's S1 and S2 before any exchange.
    pub fn original(&self) -> (&[Rank], &[Rank]) {
        self.remainder.split_at(self.remainder_pairs.len())
    }

    /// The S1 with which these pairs are first generated.
    pub fn s1(&self) -> Vec<Rank> {
        self.remainder_pairs.iter().map(|pair| pair.0).collect()
    }

    /// Who leaves the original S1, and who enters it, to give this one.
    pub fn swapped(&self, s1: &[Rank]) -> (Vec<Rank>, Vec<Rank>) {
        let (original, _) = self.original();
        (without(original, s1), without(s1, original))
    }

    /// The S1 that each of the first exchanges gives, beginning with no exchange. None of them moves
    /// a player who is further than `count` from the border.
    pub fn first_exchanges(&self, count: usize) -> Vec<Vec<Rank>> {
        let (border, end) = (self.remainder_pairs.len(), self.remainder.len());
        let upper: Vec<usize> = (border.saturating_sub(count)..border).collect();
        let lower: Vec<usize> = (border..end).take(count).collect();
        let of_size = |size| {
            let mut all: Vec<Exchange> = Vec::new();
            for leaving in subsets(&upper, size) {
                all.extend(subsets(&lower, size).map(|entering| Exchange::new(&leaving, entering)));
            }
            all.sort();
            all
        };
        let s1 = |exchange: Exchange| {
            let staying =
                (0..border).filter(|&number| !exchange.leaving.contains(&Reverse(number)));
            let numbers = staying.chain(exchange.entering.iter().copied());
            numbers.map(|number| self.remainder[number]).collect()
        };
        (0..=border).flat_map(of_size).take(count).map(s1).collect()
    }
}
