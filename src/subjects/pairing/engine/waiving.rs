//! A bracket as it would be paired if some criteria did not exist.

use super::bracket::Bracket;
use super::decision::Decision;
use super::search::{Fixed, Wanted};
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::Candidate;

impl Decision {
    /// The earliest of the best candidates on the other criteria. The absolute criteria and the
    /// number of pairs cannot be waived, nor can the completion of the last bracket.
    pub fn waiving(&self, is_waived: impl Fn(Rule) -> bool) -> Option<Candidate> {
        let later = Rule::ALL.iter().copied();
        let later = later.filter(|&rule| rule >= Rule::Completion && rule != Rule::MostPairs);
        let bracket = Bracket {
            bye_score: (self.bracket.bye_score).filter(|_| !is_waived(Rule::ByeScore)),
            waived: later.filter(|&rule| is_waived(rule)).collect(),
            ..self.bracket.clone()
        };
        let (_, best) =
            (self.engine).best_unrated(&bracket, &Fixed::default(), Wanted::Earliest)?;
        Some(self.engine.candidate(&best.pairs, &best.floaters))
    }

    /// Whether no candidate with as many pairs is generated before the accepted one.
    pub fn is_first_candidate(&self) -> bool {
        let layout = self.layout();
        let opponents = layout.moved_down_pairs.iter().map(|pair| pair.1);
        let (s1, s2) = layout.original();
        let in_order = s1.iter().copied().zip(s2.iter().copied());
        layout.limbo.is_empty()
            && opponents
                .zip(self.bracket.residents.clone())
                .all(|(a, b)| a == b)
            && in_order.eq(layout.remainder_pairs.iter().copied())
    }

    /// Whether no criterion after this one counts anybody against the accepted candidate.
    pub fn is_faultless_after(&self, rule: Rule) -> bool {
        (self.best.quality.iter()).all(|measure| measure.rule <= rule || measure.players.is_empty())
    }
}
