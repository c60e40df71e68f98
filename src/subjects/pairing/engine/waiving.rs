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
        let best = (self.engine).best(&bracket, &Fixed::default(), Wanted::Earliest)?;
        Some(self.engine.candidate(&best.pairs, &best.floaters))
    }
}
