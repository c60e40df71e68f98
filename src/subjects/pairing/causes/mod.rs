//! Innocent reasons why a recorded round may differ from the rules' pairing.
//!
//! `suspects` guesses, `trial` pairs the round as each guess would have it, and `search` keeps those
//! that give what was played. So a poor guess can miss a cause, but never name one that does not fit.

mod event;
mod search;
mod suspects;
mod trial;
mod words;

pub(crate) use search::Search;

use serde::Serialize;

use super::played::as_lists;
use crate::tournament::{Attempt, Board, Colour, Edition, PlayerId, Round, Score};

/// If all its conditions held, the rules give the recorded round, but for `by_hand` and `left`.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Cause {
    pub conditions: Vec<Condition>,
    /// What the arbiter would then have had to arrange. None of it breaks an absolute criterion.
    #[serde(serialize_with = "as_lists")]
    pub by_hand: Attempt,
    /// What still differs.
    #[serde(serialize_with = "as_lists")]
    pub left: Attempt,
}

/// One way in which the file may not show what was so when the round was paired.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Condition {
    OtherEdition {
        rules: Edition,
    },
    InitialColour {
        colour: Colour,
    },
    Baku,
    /// The players up to this number had these points in each round from the first.
    VirtualPoints {
        last_player: PlayerId,
        points: Vec<Score>,
    },
    /// The game counted as a draw.
    Adjourned {
        round: Round,
        game: Board,
    },
    /// The game counted as won over the board by this side.
    CorrectedResult {
        round: Round,
        game: Board,
        winner: Colour,
    },
    SwappedNumbers {
        players: [PlayerId; 2],
    },
    /// The player came next after another in the initial ranking, or else first.
    MovedInRanking {
        player: PlayerId,
        after: Option<PlayerId>,
    },
    /// They played, but were not in the pairing.
    LateEntry {
        players: Vec<PlayerId>,
    },
    /// They were in the pairing, but are recorded as sitting out.
    LateAbsence {
        players: Vec<PlayerId>,
    },
    /// The others were paired without these two.
    SetByHand {
        players: [PlayerId; 2],
    },
    /// Once the round was paired, these were seated otherwise.
    ChangedByHand {
        players: Vec<PlayerId>,
    },
}

impl Cause {
    pub fn is_whole(&self) -> bool {
        self.differing() == 0
    }

    fn differing(&self) -> usize {
        self.left.placements().count()
    }
}
