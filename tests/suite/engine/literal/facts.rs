//! A position as its JSON has it.

use serde::{Deserialize, Serialize};
use swisstrace::{Colour, Edition, Score};

use super::Id;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Facts {
    pub rules: Edition,
    pub round: u8,
    pub total_rounds: u8,
    pub initial_colour: Colour,
    pub win: Score,
    pub loss: Score,
    /// In the order of the initial ranking.
    pub players: Vec<Entrant>,
    #[serde(default)]
    pub prohibited: Vec<Vec<Id>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub player: Id,
    pub present: bool,
    pub points: Score,
    pub score: Score,
    pub history: Vec<PastRound>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PastRound {
    #[serde(flatten)]
    pub part: Part,
    pub score_before: Score,
    pub scored: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Part {
    Game { opponent: Id, colour: Colour },
    ForfeitWin { opponent: Id },
    ForfeitLoss { opponent: Id },
    PairingBye,
    FullPointBye,
    HalfPointBye,
    Absent,
}

impl Part {
    /// The opponent in a forfeited game.
    pub fn forfeited_with(self) -> Option<Id> {
        match self {
            Part::ForfeitWin { opponent } | Part::ForfeitLoss { opponent } => Some(opponent),
            _ => None,
        }
    }

    /// A requested bye or an absence.
    pub fn sat_out(self) -> bool {
        matches!(self, Part::FullPointBye | Part::HalfPointBye | Part::Absent)
    }
}

impl Facts {
    /// From the JSON of a `Position` or of a whole trace.
    pub fn of(position: &serde_json::Value) -> Facts {
        Facts::deserialize(position).unwrap()
    }

    pub fn entrant(&self, player: Id) -> &Entrant {
        self.players.iter().find(|e| e.player == player).unwrap()
    }
}
