//! The result of a game, as every table writes it.

use crate::document::{Text, code};
use crate::tournament::{Colour, GameResult, Outcome};

/// `1-0`, or `+/-` for a forfeit.
pub(crate) fn notation(result: GameResult) -> Text {
    let joint = if result.is_forfeit() { '/' } else { '-' };
    let [white, black] = [Colour::White, Colour::Black].map(|side| sign(result, side));
    code(format!("{white}{joint}{black}"))
}

/// One side's half of a result.
fn sign(result: GameResult, side: Colour) -> char {
    match (result, side) {
        (GameResult::Played(own, _), Colour::White)
        | (GameResult::Played(_, own), Colour::Black) => match own {
            Outcome::Win => '1',
            Outcome::Draw => '½',
            Outcome::Loss => '0',
        },
        (GameResult::Forfeit(winner), _) if winner == Some(side) => '+',
        (GameResult::Forfeit(_), _) => '-',
        (GameResult::Pending | GameResult::Adjourned, _) => '?',
    }
}
