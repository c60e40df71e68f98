//! The colour and the move that belong to each stop.

use crate::document::{Text, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    White,
    Black,
}

impl Side {
    /// Everybody moves for White at the first stop, for Black at the next, and so on.
    pub fn at(stop: usize) -> Side {
        if stop.is_multiple_of(2) {
            Side::White
        } else {
            Side::Black
        }
    }
}

impl From<Side> for Text {
    fn from(side: Side) -> Text {
        match side {
            Side::White => msg!("common-white").into(),
            Side::Black => msg!("common-black").into(),
        }
    }
}

/// The number of the chess move that is made at a stop.
pub(super) fn move_number(stop: usize) -> usize {
    stop / 2 + 1
}
