//! Searches for positions in which a given rule decides, and makes exercises and exams of them.
//!
//! [`decisive`] reads from a trace what decides in it. [`generate`] plays small tournaments until
//! that includes the wanted [`Topic`], and sets the questions of the [`Request`] on the position.

mod decisive;
pub(crate) mod dice;
pub(crate) mod difficulty;

mod history;
mod lint;
mod mistakes;
pub(crate) mod published;
mod questions;
mod request;
pub(crate) mod search;
mod steering;
mod topic;

pub(crate) use crate::exercise::Difficulty;
pub(crate) use decisive::decisive;
pub(crate) use lint::lint;
pub(crate) use questions::Kind;
pub(crate) use request::Request;
pub(crate) use search::{Found, NoExercise, generate};
pub(crate) use topic::Topic;
