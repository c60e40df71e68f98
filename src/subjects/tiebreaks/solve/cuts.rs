//! Which terms a cut or a median leaves out.

use super::{Cut, CutReason, Solver, Term};
use crate::subjects::tiebreaks::code::{Base, Code};
use crate::subjects::tiebreaks::mistake::Mistake;

impl Solver {
    /// Each applies to what the earlier ones have left.
    pub fn cuts(&self, terms: &[Term], code: Code) -> Vec<Cut> {
        let (mut left, mut cuts) = (terms.to_vec(), Vec::new());
        for done in 0..code.cuts * (1 + usize::from(code.is_median)) {
            let cut = match code.base {
                _ if done >= code.cuts => highest(&left),
                Base::Progressive => left.first().map(|term| cut(term, CutReason::Earliest)),
                Base::SonnebornBerger => self.least_product(&left),
                _ => lowest(&left),
            };
            left.retain(|term| cut.is_none_or(|cut| cut.round != term.round));
            cuts.extend(cut);
        }
        cuts
    }

    fn least_product(&self, terms: &[Term]) -> Option<Cut> {
        if self.makes(Mistake::SmallestProductCut) {
            return Some(cut(
                terms.iter().min_by_key(|term| term.value)?,
                CutReason::Lowest,
            ));
        }
        let lowest = terms
            .iter()
            .min_by_key(|term| (term.significance, term.value))?;
        let voluntary = terms.iter().filter(|term| term.is_voluntary);
        let Some(voluntary) = voluntary.min_by_key(|term| (term.value, term.significance)) else {
            return Some(cut(lowest, CutReason::LowestOpponent));
        };
        let reason = CutReason::Larger {
            lowest: lowest.round,
            voluntary: voluntary.round,
        };
        match voluntary.value >= lowest.value || self.makes(Mistake::VoluntaryProductCut) {
            true => Some(cut(voluntary, reason)),
            false => Some(cut(lowest, reason)),
        }
    }
}

fn cut(term: &Term, reason: CutReason) -> Cut {
    Cut {
        round: term.round,
        reason,
    }
}

fn lowest(terms: &[Term]) -> Option<Cut> {
    let term = terms
        .iter()
        .min_by_key(|term| (!term.is_voluntary, term.value))?;
    Some(match term.is_voluntary {
        true => cut(term, CutReason::LowestVoluntary),
        false => cut(term, CutReason::Lowest),
    })
}

fn highest(terms: &[Term]) -> Option<Cut> {
    Some(cut(
        terms.iter().max_by_key(|term| term.value)?,
        CutReason::Highest,
    ))
}
