//! What the sentences draw on: the cards of a round, and one bracket's members and result.

use std::collections::HashMap;

use crate::document::{Message, Text, msg};
use crate::subjects::pairing::engine::Decision;
use crate::subjects::pairing::rules::{self, Bar, Card, Rule};
use crate::subjects::pairing::trace::{BracketKind, Candidate};
use crate::tournament::{Edition, PlayerId, Position, Round, Score};

/// A position with its pairing cards.
pub(crate) struct Facts<'a> {
    pub(super) position: &'a Position,
    /// In rank order.
    pub(super) cards: Vec<Card>,
    ranks: HashMap<PlayerId, usize>,
}

impl<'a> Facts<'a> {
    pub fn new(position: &'a Position) -> Facts<'a> {
        let cards = rules::cards(position);
        let ranks = cards.iter().map(|card| card.id).zip(0..).collect();
        Facts {
            position,
            cards,
            ranks,
        }
    }

    pub(super) fn edition(&self) -> Edition {
        self.position.edition
    }

    pub(super) fn card(&self, player: PlayerId) -> Option<&Card> {
        self.cards.get(*self.ranks.get(&player)?)
    }

    pub(super) fn score(&self, player: PlayerId) -> Score {
        self.card(player).map_or(Score::ZERO, |card| card.score)
    }

    pub(super) fn has_bye(&self) -> bool {
        self.cards.len() % 2 == 1
    }

    pub(super) fn bar(&self, a: PlayerId, b: PlayerId) -> Option<Bar> {
        let (a, b) = (self.card(a)?, self.card(b).filter(|_| a != b)?);
        rules::bar(a, b, &self.position.prohibited)
    }

    pub(super) fn article(&self, rule: Rule) -> Text {
        rule.cite(self.edition())
    }

    pub(super) fn named(&self, rule: Rule) -> Message {
        rule.with_name(self.edition())
    }

    /// The round so many rounds before the one being paired.
    pub(super) fn round_back(&self, rounds: u8) -> Round {
        Round(self.position.round.0.saturating_sub(rounds))
    }

    /// Everyone who ranks below a bracket, in rank order.
    pub(super) fn below(&self, bracket: &BracketFacts) -> &[Card] {
        let last = bracket.residents.last().and_then(|id| self.ranks.get(id));
        last.and_then(|rank| self.cards.get(rank + 1..))
            .unwrap_or_default()
    }

    /// The scoregroup after a bracket.
    pub(super) fn next_scoregroup(&self, bracket: &BracketFacts) -> Vec<PlayerId> {
        let below = self.below(bracket);
        let group = below.chunk_by(|a, b| a.score == b.score).next();
        ids(group.unwrap_or_default())
    }
}

pub(super) fn ids(cards: &[Card]) -> Vec<PlayerId> {
    cards.iter().map(|card| card.id).collect()
}

/// A bracket and the candidate against which others are judged in it.
#[derive(Clone, Debug)]
pub(crate) struct BracketFacts {
    pub kind: BracketKind,
    pub moved_down: Vec<PlayerId>,
    pub residents: Vec<PlayerId>,
    pub accepted: Candidate,
}

impl From<&Decision<'_>> for BracketFacts {
    fn from(decision: &Decision) -> BracketFacts {
        let moved_down = decision.moved_down();
        BracketFacts {
            kind: decision.kind(),
            residents: decision.members().split_off(moved_down.len()),
            moved_down,
            accepted: decision.accepted(),
        }
    }
}

impl BracketFacts {
    pub(super) fn members(&self) -> Vec<PlayerId> {
        [&self.moved_down[..], &self.residents].concat()
    }

    pub(crate) fn ends_the_round(&self) -> bool {
        matches!(self.kind, BracketKind::Last | BracketKind::Collapsed)
    }
}

pub(super) fn pairs_text(pairs: &[[PlayerId; 2]]) -> Text {
    Text::Run(pairs.iter().map(|&pair| pair.into()).collect())
}

/// "{2,4} {5,6}, with 9 left over".
pub(crate) fn candidate_text(candidate: &Candidate) -> Text {
    let (pairs, players) = (pairs_text(&candidate.pairs), &candidate.downfloaters[..]);
    match (candidate.pairs.is_empty(), players.is_empty()) {
        (_, true) => pairs,
        (true, _) => msg!("explain-candidate-no-pair", players = players).into(),
        _ => msg!("explain-candidate", pairs = pairs, players = players).into(),
    }
}
