//! The order of the boards.

use std::cmp::Reverse;

use super::Card;
use crate::tournament::{Edition, Score};

/// What places a pair among the boards. Smaller keys come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BoardKey {
    pub top_score: Reverse<Score>,
    pub total_score: Reverse<Score>,
    top_seed: usize,
}

pub(crate) fn board_key(a: &Card, b: &Card, edition: Edition) -> BoardKey {
    let score = |card: &Card| match edition {
        Edition::Dutch2017 => card.points,
        Edition::Dutch2026 => card.score,
    };
    let rank = |card: &Card| (Reverse(score(card)), card.seed);
    let (top_score, top_seed) = rank(a).min(rank(b));
    BoardKey {
        top_score,
        total_score: Reverse(score(a) + score(b)),
        top_seed,
    }
}
