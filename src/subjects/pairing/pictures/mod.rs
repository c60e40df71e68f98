//! Pictures of a solution: one bracket, a whole round, and colour histories.
//!
//! All are narrow enough for a phone, and tell things apart by line and mark, never by colour alone.

mod bracket;
mod colours;
mod columns;
mod drawing;
mod panels;
mod round;
mod rows;
#[cfg(test)]
mod tests;

use crate::subjects::pairing::solution::{Depth, Solution};
pub(crate) use bracket::{BracketFigure, bracket_figure, bracket_key};
pub(crate) use colours::{colours_figure, pair_colours_figure};
pub(crate) use round::round_figure;

use crate::tournament::PlayerId;

/// What to mark as a student's mistakes. The default marks nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mistakes {
    /// Each gets a dashed ring.
    pub players: Vec<PlayerId>,
    /// In either order. Each is drawn as the student's, and its players are ringed.
    pub pairs: Vec<[PlayerId; 2]>,
}

impl Mistakes {
    fn has_player(&self, player: PlayerId) -> bool {
        self.players.contains(&player) || self.pairs.as_flattened().contains(&player)
    }
}

impl Solution {
    /// The bracket with this number, as it is paired in the end.
    pub fn picture(&self, number: u16, mistakes: &Mistakes) -> Option<BracketFigure> {
        let (outline, _) = self.bracket(number)?.outlines(Depth::Reasons).last()?;
        Some(bracket_figure(self, &outline, mistakes))
    }
}
