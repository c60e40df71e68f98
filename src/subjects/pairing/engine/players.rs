//! The players of one round, in rank order, and who may meet whom.

use std::ops::Deref;

use crate::subjects::pairing::matching::Bars;
use crate::subjects::pairing::rules::{self, Bar, Facts};
use crate::subjects::pairing::trace::Candidate;
use crate::tournament::PlayerId;

/// A player's place in the rank order of the round, from 0. It is also that player's vertex.
pub(super) type Rank = usize;

/// The engine, set up for the players of one round.
#[derive(Clone)]
pub(crate) struct Engine {
    facts: Facts,
    /// Rematches and prohibitions. Clashing colours are left to the classes of the matching.
    pub(super) bars: Bars,
    pub(super) shortcuts: Shortcuts,
}

/// Whether the search may treat like players as one and try a smaller problem first. It never
/// changes a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shortcuts {
    Taken,
    #[cfg(test)]
    Avoided,
}

impl Deref for Engine {
    type Target = Facts;

    fn deref(&self) -> &Facts {
        &self.facts
    }
}

impl Engine {
    pub fn new(facts: Facts) -> Engine {
        let rank = |player: &PlayerId| facts.rank(*player);
        let mut bars = Bars::new(facts.cards.len() + 1);
        for (own, card) in facts.cards.iter().enumerate() {
            let opponents = card.games.iter().filter_map(|game| rank(&game.opponent));
            opponents.for_each(|opponent| bars.bar(own, opponent));
        }
        for group in &facts.position.prohibited {
            bars.bar_group(&group.iter().filter_map(rank).collect::<Vec<_>>());
        }
        let shortcuts = Shortcuts::Taken;
        Engine {
            facts,
            bars,
            shortcuts,
        }
    }

    pub(super) fn bar_between(&self, a: Rank, b: Rank) -> Option<Bar> {
        let prohibited = if self.bars.holds(a, b) {
            &self.position.prohibited[..]
        } else {
            &[]
        };
        rules::bar(&self.cards[a], &self.cards[b], prohibited)
    }

    /// The vertex that stands for the bye.
    pub(super) fn bye(&self) -> Rank {
        self.cards.len()
    }

    pub(super) fn id(&self, rank: Rank) -> PlayerId {
        self.cards[rank].id
    }

    pub(super) fn ids(&self, ranks: &[Rank]) -> Vec<PlayerId> {
        ranks.iter().map(|&rank| self.id(rank)).collect()
    }

    /// The ranks of those who are in the field, in order and each once.
    pub(super) fn ranks(&self, players: &[PlayerId]) -> Vec<Rank> {
        let mut ranks: Vec<Rank> = players
            .iter()
            .filter_map(|&player| self.rank(player))
            .collect();
        ranks.sort_unstable();
        ranks.dedup();
        ranks
    }

    pub(super) fn candidate(&self, pairs: &[(Rank, Rank)], floaters: &[Rank]) -> Candidate {
        Candidate {
            pairs: pairs
                .iter()
                .map(|&(a, b)| [self.id(a), self.id(b)])
                .collect(),
            downfloaters: self.ids(floaters),
        }
    }
}
