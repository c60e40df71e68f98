//! The players of one round, in rank order, and who may meet whom.

use crate::subjects::pairing::matching::Bars;
use crate::subjects::pairing::rules::{self, Bar, Card};
use crate::subjects::pairing::trace::Candidate;
use crate::tournament::{Edition, PlayerId, Position};

/// A player's place in the rank order of the round, from 0. It is also that player's vertex.
pub(super) type Rank = usize;

/// The players to be paired. The engine's questions are all asked of one of these.
#[derive(Clone)]
pub(crate) struct Field<'a> {
    pub(super) position: &'a Position,
    pub(super) cards: Vec<Card>,
    /// By pairing number.
    ranks: Vec<Option<Rank>>,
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

impl<'a> Field<'a> {
    pub fn new(position: &'a Position) -> Field<'a> {
        Field::with_cards(position, rules::cards(position))
    }

    /// A field whose cards, in rank order, differ from those that the rules give: for asking what
    /// a misconception would lead to.
    pub fn with_cards(position: &'a Position, cards: Vec<Card>) -> Field<'a> {
        let numbers = cards.iter().map(|card| usize::from(card.id.0));
        let mut ranks = vec![None; numbers.clone().max().unwrap_or(0) + 1];
        numbers
            .zip(0..)
            .for_each(|(number, rank)| ranks[number] = Some(rank));
        let rank = |player: &PlayerId| *ranks.get(usize::from(player.0))?;
        let mut bars = Bars::new(cards.len() + 1);
        for (own, card) in cards.iter().enumerate() {
            let opponents = card.games.iter().filter_map(|game| rank(&game.opponent));
            opponents.for_each(|opponent| bars.bar(own, opponent));
        }
        for group in &position.prohibited {
            bars.bar_group(&group.iter().filter_map(rank).collect::<Vec<_>>());
        }
        Field {
            position,
            cards,
            ranks,
            bars,
            shortcuts: Shortcuts::Taken,
        }
    }

    pub fn position(&self) -> &'a Position {
        self.position
    }

    pub fn edition(&self) -> Edition {
        self.position.edition
    }

    /// In rank order.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// `None` for someone who is not to be paired in this round.
    pub fn card(&self, player: PlayerId) -> Option<&Card> {
        self.rank(player).map(|rank| &self.cards[rank])
    }

    /// The place in this round's rank order, from 0.
    pub fn rank(&self, player: PlayerId) -> Option<usize> {
        *self.ranks.get(usize::from(player.0))?
    }

    pub fn has_bye(&self) -> bool {
        self.cards.len() % 2 == 1
    }

    /// The absolute criterion that keeps two of the field apart.
    pub fn bar(&self, a: PlayerId, b: PlayerId) -> Option<Bar> {
        self.bar_between(self.rank(a)?, self.rank(b)?)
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
