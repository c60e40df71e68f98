//! What the engine returns: typed events, from which the pairing is folded.

mod event;
mod objection;
mod outline;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use event::Event;
pub(crate) use event::{BracketKind, Choice, Stage, Step};
pub(crate) use objection::{Candidate, Comparison, DeadEnd, Ground, Objection};

pub(crate) use outline::{BracketFacts, Exchange, Outline, StageOutline, Turn};

use super::board_order::with_fixed;
use crate::tournament::{Board, Pairing, Position};

/// Every application of a rule in the pairing of one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Trace {
    /// The version of this file's format.
    pub(crate) format: u32,
    /// The facts from which the round is paired.
    #[serde(flatten)]
    pub(crate) position: Position,
    /// In the order in which a person pairs the round.
    pub(crate) events: Vec<Event>,
}

impl Trace {
    /// The position that was paired.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The events, in the order in which a person pairs the round.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The pairing that the events arrive at, with any boards that were fixed by hand.
    pub fn pairing(&self) -> Pairing {
        with_fixed(&self.position, fold(&self.events))
    }
}

pub(crate) fn fold(events: &[Event]) -> Pairing {
    let mut pairing = Pairing::default();
    for event in events {
        match event.step {
            Step::Board { white, black, .. } => pairing.boards.push(Board { white, black }),
            Step::Bye => pairing.bye = event.players.first().copied(),
            _ => {}
        }
    }
    pairing
}
