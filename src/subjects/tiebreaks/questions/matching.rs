//! Finds which of a candidate's terms are right, in whatever order they are written.

use crate::subjects::tiebreaks::code::Base;
use crate::subjects::tiebreaks::exact::{exact, is_written_as, shown, whole};
use crate::subjects::tiebreaks::solve::{Fold, Term, Working};
use crate::tournament::{Round, Score};

/// What a candidate wrote.
pub(super) struct Given {
    pub terms: Vec<Score>,
    pub cut: Vec<Score>,
    pub value: Option<Score>,
}

/// A candidate's terms beside those of one working. Their order is free.
pub(super) struct Matched {
    /// That working's terms with the candidate's values.
    pub own: Vec<Term>,
    /// Those of its terms that the candidate does not have.
    pub missed: Vec<Term>,
    /// The candidate's numbers that it does not have.
    pub strays: Vec<Score>,
    /// The terms that were left out as if cut.
    pub omitted: Vec<Score>,
}

impl Matched {
    pub fn new(working: &Working, given: &Given) -> Matched {
        let mut written = given.terms.clone();
        if written.len() + given.cut.len() <= working.terms.len() {
            written.extend(&given.cut);
        }
        let mut left = Vec::from_iter(written.into_iter().map(Some));
        let mut missed = Vec::new();
        for (at, term) in working.terms.iter().enumerate() {
            if left
                .get_mut(at)
                .and_then(|slot| slot.take_if(|own| is_written_as(term.value, *own)))
                .is_none()
            {
                missed.push(*term);
            }
        }
        missed.retain(|term| {
            left.iter_mut()
                .find_map(|slot| slot.take_if(|own| is_written_as(term.value, *own)))
                .is_none()
        });
        let mut strays = Vec::from_iter(left.into_iter().flatten());
        // A sum is the same with or without its zeros.
        while working.fold == Fold::Sum
            && missed.len() > strays.len()
            && let Some(at) = missed
                .iter()
                .position(|term| term.value == whole(0) && working.cuts.is_empty())
        {
            missed.remove(at);
        }
        while working.fold == Fold::Sum
            && strays.len() > missed.len()
            && let Some(at) = strays.iter().position(|&own| own == Score::ZERO)
        {
            strays.remove(at);
        }
        let is_kept_only =
            strays.is_empty() && given.cut.is_empty() && missed.len() == working.cuts.len();
        let omitted = Vec::from_iter(
            missed
                .extract_if(.., |_| is_kept_only)
                .map(|term| shown(term.value)),
        );
        if strays.is_empty() && working.fold == Fold::Sum {
            missed.retain(|term| term.value != whole(0));
        }
        Matched {
            own: with_values(working, &missed, &strays),
            missed,
            strays,
            omitted,
        }
    }

    pub fn slips(&self) -> usize {
        self.missed.len().max(self.strays.len())
    }
}

/// The strays stand in for the missed terms in turn. Any further ones are terms of their own.
fn with_values(working: &Working, missed: &[Term], strays: &[Score]) -> Vec<Term> {
    let revalued = |term: &Term, written: Score| {
        let (value, is_product) = (exact(written), working.code.base == Base::SonnebornBerger);
        let significance = match is_product {
            true if term.value == whole(0) => term.significance,
            true => term.significance * value / term.value,
            false => value,
        };
        Term {
            value,
            significance,
            ..*term
        }
    };
    let mut own = Vec::from_iter(working.terms.iter().filter_map(|term| {
        match missed.iter().position(|other| other.round == term.round) {
            Some(at) => strays.get(at).map(|&written| revalued(term, written)),
            None => Some(*term),
        }
    }));
    for (&written, round) in strays.iter().skip(missed.len()).zip((1..=u8::MAX).rev()) {
        let like = working.terms.first().map(|term| revalued(term, written));
        own.extend(like.map(|term| Term {
            round: Round(round),
            is_voluntary: false,
            ..term
        }));
    }
    own
}
