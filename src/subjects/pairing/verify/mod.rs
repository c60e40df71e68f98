//! Checks a saved trace, claim by claim, against the position saved with it.
//!
//! At each point the rules fix which event must come next, so the checker works out that one event
//! and holds the trace's against it. It shares the definitions in `rules` with the engine, and has
//! its own brackets, order of candidates, matching and search. Only where a bracket is too large to
//! try every candidate does it ask the engine's search for one, which it then rates for itself.

mod account;
mod bracket;
mod matching;
mod objection;
mod order;
mod outlook;
mod players;
mod position;
mod proofs;
mod reading;
mod report;
mod round;
mod search;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use reading::{MAX_TRACE_BYTES, Saved, read};
pub(crate) use report::document;

use crate::document::Message;

/// The first thing in a trace that is false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    /// The index of the event, which is past the last if the trace ends too soon. `None` for a
    /// flaw of the position.
    pub event: Option<usize>,
    /// The path of the false value inside the event.
    pub field: Option<String>,
    pub cause: Box<Message>,
}

/// How a true trace was shown to be true.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Proof {
    /// The brackets in which the engine's search vouches that nothing better exists.
    pub vouched_for: Vec<u16>,
}

pub(crate) fn verify(saved: &Saved) -> Result<Proof, Flaw> {
    position::check(&saved.position).map_err(Flaw::of_position)?;
    round::check(saved)
}

impl Flaw {
    fn of_position(cause: Message) -> Flaw {
        Flaw {
            event: None,
            field: None,
            cause: Box::new(cause),
        }
    }
}
