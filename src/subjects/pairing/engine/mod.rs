//! Walks the brackets and emits events.
//!
//! Everything rests on one exact question, asked in `search`: in this bracket, with these choices
//! fixed, what is the best candidate? Asked with nothing fixed it pairs the bracket; asked with a
//! choice that was passed over, or with a student's, it gives the rule on which that choice loses.
//!
//! Inside the crate, start from [`Field::decide`]. Its [`Decision`]s answer questions about one
//! bracket, and [`Field::what_if`] about the whole round.

mod bracket;
pub(crate) mod candidates;
mod completion;
mod decision;
mod earliest;
mod field;
mod model;
mod objections;
mod passed_over;
mod question;
mod roles;
mod round;
mod runs;
mod search;
mod subgroups;
#[cfg(test)]
mod tests;
mod walk;
mod what_if;

pub(crate) use decision::Decision;
pub(crate) use field::Field;
pub(crate) use question::Question;
pub(crate) use what_if::{Refusal, WhatIf, Wish};

use crate::formats::FORMAT;
use crate::subjects::pairing::trace::{DeadEnd, Trace};
use crate::tournament::{Pairing, PlayerId, Position};

/// How much a trace tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    /// Without first candidates and rejected choices, each of which costs a further search.
    Outcome,
    Reasons,
}

/// No legal pairing of the round exists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unpairable {
    pub(crate) dead_end: DeadEnd,
}

impl Unpairable {
    /// The players of whom some must stay without an opponent, however the round is paired.
    pub fn players(&self) -> Vec<PlayerId> {
        self.dead_end.players()
    }
}

impl From<DeadEnd> for Unpairable {
    fn from(dead_end: DeadEnd) -> Unpairable {
        Unpairable { dead_end }
    }
}

impl std::fmt::Display for Unpairable {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let players: Vec<String> = self.players().iter().map(PlayerId::to_string).collect();
        write!(
            f,
            "no legal pairing exists: players {} cannot all be paired",
            players.join(", ")
        )
    }
}

impl std::error::Error for Unpairable {}

/// The pairing of a round. It is the one that [`trace`] arrives at, found without working out why
/// each other choice fails.
pub fn pair(position: &Position) -> Result<Pairing, Unpairable> {
    let field = Field::new(position);
    Ok(field.pairing(&field.decide()?))
}

/// Every application of a rule in the pairing of a round, with the reason for each rejected choice.
pub fn trace(position: &Position) -> Result<Trace, Unpairable> {
    trace_to(position, Depth::Reasons)
}

pub(crate) fn trace_to(position: &Position, depth: Depth) -> Result<Trace, Unpairable> {
    let field = Field::new(position);
    let events = field.events(&field.decide()?, depth);
    Ok(Trace {
        format: FORMAT,
        position: position.clone(),
        events,
    })
}
