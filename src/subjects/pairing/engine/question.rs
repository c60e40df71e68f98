//! The bracket search on its own, for a checker that keeps its own account of the round.

use std::ops::Range;

use super::bracket::Bracket;
use super::players::Engine;
use super::search::{Fixed, Wanted};
use crate::subjects::pairing::rules::Measure;
use crate::subjects::pairing::trace::BracketKind;
use crate::tournament::Score;

/// A bracket and some choices in it. Players are places in the rank order, and lists are sorted.
pub(crate) struct Question<'a> {
    pub kind: BracketKind,
    pub moved_down: &'a [usize],
    pub residents: Range<usize>,
    pub bye_score: Option<Score>,
    /// Legal pairs, each with its higher ranked player first.
    pub pairs: &'a [(usize, usize)],
    pub floaters: &'a [usize],
    /// The residents who must each meet one of the other open residents.
    pub s1: Option<&'a [usize]>,
    /// Whether it must be the earliest of the best.
    pub is_earliest: bool,
}

type Pairs = Vec<(usize, usize)>;

impl Engine {
    /// The pairs and values of a best candidate that has those choices.
    pub fn answer(&self, question: &Question) -> Option<(Pairs, Vec<Measure>)> {
        let bracket = Bracket {
            number: 0,
            kind: question.kind,
            moved_down: question.moved_down.to_vec(),
            residents: question.residents.clone(),
            bye_score: question.bye_score,
            waived: Vec::new(),
            is_hemmed_in: false,
        };
        let fixed = Fixed {
            pairs: question.pairs.to_vec(),
            floaters: question.floaters.to_vec(),
            s1: question.s1.map(<[usize]>::to_vec),
            meeting: None,
        };
        let wanted = match question.is_earliest {
            true => Wanted::Earliest,
            false => Wanted::Any,
        };
        let best = self.best(&bracket, &fixed, wanted)?;
        Some((best.pairs, best.quality))
    }
}
