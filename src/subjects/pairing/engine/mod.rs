//! Walks the brackets and emits events.
//!
//! Everything rests on one exact question, asked in `search`: in this bracket, with these choices
//! fixed, what is the best candidate? Asked with nothing fixed it pairs the bracket; asked with a
//! choice that was passed over, or with a student's, it gives the rule on which that choice loses.
//!
//! The rest of the crate comes here through `solution`. Only `verify` asks a [`Question`] itself.

mod bracket;
mod candidates;
mod completion;
mod decision;
mod earliest;
mod model;
mod objections;
mod passed_over;
mod players;
mod question;
mod roles;
mod round;
mod runs;
mod search;
mod subgroups;
#[cfg(test)]
mod tests;
mod waiving;
mod walk;
mod what_if;

pub(crate) use decision::Decision;
pub(crate) use players::Engine;
pub(crate) use question::Question;
pub(crate) use walk::Depth;
pub(crate) use what_if::Refusal;
