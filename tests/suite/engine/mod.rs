//! The engine, held against published pairings and against a second, literal engine.

mod agreement;
pub(crate) mod corpus;
mod examples;
pub(crate) mod literal;
pub(crate) mod random;
mod readings;
mod truth;

use swisstrace::{Pairing, Position, Round, Tournament};

use literal::{Sheet, Solution};

/// The position before `round` of the tournament in a YAML or TRF file.
pub(crate) fn position(file: impl AsRef<[u8]>, round: u8) -> Position {
    let tournament = Tournament::parse(file).unwrap();
    tournament.position(Round(round)).unwrap()
}

pub(crate) fn json(value: &impl serde::Serialize) -> serde_json::Value {
    serde_json::to_value(value).unwrap()
}

/// What the literal engine makes of a position.
pub(crate) fn literally(position: &Position) -> Option<Solution> {
    literal::solve(&json(position))
}

pub(crate) fn sheet(pairing: &Pairing) -> Sheet {
    Sheet {
        boards: pairing
            .boards
            .iter()
            .map(|b| [b.white.0, b.black.0])
            .collect(),
        bye: pairing.bye.map(|player| player.0),
    }
}
