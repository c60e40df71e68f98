//! A bracket, the choices that can be fixed in it, and its candidates.

use std::ops::Range;

use super::players::{Pair, Players, Rank, both_sides, without};
use crate::subjects::pairing::trace::{BracketKind, Candidate};
use crate::tournament::Score;

#[derive(Clone)]
pub(super) struct Bracket<'a> {
    pub players: &'a Players<'a>,
    pub kind: BracketKind,
    pub moved_down: Vec<Rank>,
    /// Never empty.
    pub residents: Range<Rank>,
    /// 2026, in an odd field: the lowest score on which the bye can fall.
    pub bye_score: Option<Score>,
}

/// What a candidate must have.
#[derive(Clone, Debug, Default)]
pub(super) struct Choices {
    pub pairs: Vec<Pair>,
    /// In rank order.
    pub floaters: Vec<Rank>,
    /// In rank order: the players who must each meet a free player outside this list.
    pub s1: Option<Vec<Rank>>,
}

impl Choices {
    pub fn in_s1(&self, rank: Rank) -> bool {
        (self.s1.as_ref()).is_some_and(|s1| s1.binary_search(&rank).is_ok())
    }
}

impl Bracket<'_> {
    pub fn members(&self) -> Vec<Rank> {
        (self
            .moved_down
            .iter()
            .copied()
            .chain(self.residents.clone()))
        .collect()
    }

    pub fn is_moved_down(&self, member: Rank) -> bool {
        member < self.residents.start
    }

    pub fn ends_the_round(&self) -> bool {
        self.residents.end == self.players.count()
    }

    /// These members and everyone below the bracket.
    pub fn with_lower(&self, members: &[Rank]) -> Vec<Rank> {
        let lower = self.residents.end..self.players.count();
        members.iter().copied().chain(lower).collect()
    }

    /// The members who are in none of these pairs.
    pub fn left_by(&self, pairs: &[Pair]) -> Vec<Rank> {
        without(&self.members(), &both_sides(pairs))
    }

    /// The members about whom nothing is settled.
    pub fn free(&self, choices: &Choices) -> Vec<Rank> {
        without(&self.left_by(&choices.pairs), &choices.floaters)
    }

    /// Whether two free members can be a pair of a candidate with these choices.
    pub fn may_pair(&self, choices: &Choices, a: Rank, b: Rank) -> bool {
        !(self.is_moved_down(a) && self.is_moved_down(b))
            && (choices.s1.is_none() || choices.in_s1(a) != choices.in_s1(b))
            && self.players.may_meet(a, b)
    }

    /// As a trace states it. The pairs are sorted.
    pub fn candidate(&self, pairs: &[Pair]) -> Candidate {
        let named = |&(a, b): &Pair| [self.players.id(a), self.players.id(b)];
        Candidate {
            pairs: pairs.iter().map(named).collect(),
            downfloaters: self.players.ids(&self.left_by(pairs)),
        }
    }

    /// Whether these sorted pairs are a legal candidate that has the choices.
    pub fn allows(&self, choices: &Choices, pairs: &[Pair]) -> bool {
        let mut fixed = choices.pairs.clone();
        fixed.sort_unstable();
        let is_further = |pair: &Pair| fixed.binary_search(pair).is_err();
        let further: Vec<Pair> = pairs.iter().copied().filter(is_further).collect();
        let free = self.free(choices);
        let left = without(&free, &both_sides(&further));
        pairs.is_sorted()
            && fixed.iter().all(|pair| pairs.binary_search(pair).is_ok())
            && left.len() + 2 * pairs.len() == free.len() + 2 * fixed.len()
            && (further.iter()).all(|&(a, b)| a < b && self.may_pair(choices, a, b))
            && !left.iter().any(|&rank| choices.in_s1(rank))
    }
}
