//! Small things that many sentences need.

use crate::document::{Message, Text, msg};
use crate::subjects::pairing::rules::{Card, Facts, Rule};
use crate::subjects::pairing::trace::{BracketFacts, Candidate};
use crate::tournament::{PlayerId, Round, Score};

impl Facts {
    pub(crate) fn score(&self, player: PlayerId) -> Score {
        self.card(player).map_or(Score::ZERO, |card| card.score)
    }

    pub(crate) fn article(&self, rule: Rule) -> Text {
        rule.cite(self.edition())
    }

    pub(crate) fn named(&self, rule: Rule) -> Message {
        rule.with_name(self.edition())
    }

    /// The round so many rounds before the one being paired.
    pub(super) fn round_back(&self, rounds: u8) -> Round {
        Round(self.position.round.0.saturating_sub(rounds))
    }

    /// Everyone who ranks below a bracket, in rank order.
    pub(super) fn below(&self, bracket: &BracketFacts) -> &[Card] {
        let last = bracket.residents.last().and_then(|id| self.rank(*id));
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

pub(super) fn pairs_text(pairs: &[[PlayerId; 2]]) -> Text {
    Text::run(pairs.iter().copied())
}

/// "{2,4} {5,6}, with 9 left over".
pub(crate) fn candidate_text(candidate: &Candidate) -> Text {
    with_left_over(pairs_text(&candidate.pairs), candidate)
}

/// The same, with the candidate's `pairs` worded by the caller.
pub(super) fn with_left_over(pairs: Text, candidate: &Candidate) -> Text {
    let players = &candidate.downfloaters[..];
    match (candidate.pairs.is_empty(), players.is_empty()) {
        (_, true) => pairs,
        (true, _) => msg!("explain-candidate-no-pair", players).into(),
        _ => msg!("explain-candidate", pairs, players).into(),
    }
}
