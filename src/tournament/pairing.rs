//! The pairing of one round.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::PlayerId;

/// Two players with their colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Board {
    /// The player with White.
    pub white: PlayerId,
    /// The player with Black.
    pub black: PlayerId,
}

/// A complete and legal pairing of a round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Pairing {
    /// The games, in board order.
    pub boards: Vec<Board>,
    /// Who has the pairing-allocated bye.
    pub bye: Option<PlayerId>,
}

/// A pairing that somebody made, which may be illegal or not even a pairing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub pairs: Vec<GivenPair>,
    /// Everyone who is given the pairing-allocated bye.
    pub byes: Vec<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GivenPair {
    pub white: PlayerId,
    pub black: PlayerId,
    /// False when only the opponents are given; `white` is then either player.
    pub has_colours: bool,
}

impl From<&Pairing> for Attempt {
    fn from(pairing: &Pairing) -> Attempt {
        let given = |board: &Board| GivenPair {
            white: board.white,
            black: board.black,
            has_colours: true,
        };
        Attempt {
            pairs: pairing.boards.iter().map(given).collect(),
            byes: pairing.bye.into_iter().collect(),
        }
    }
}
