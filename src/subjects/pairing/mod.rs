//! Pairing under the Dutch rules.

pub(crate) mod article;
pub(crate) mod board_order;
mod causes;
mod engine;
pub(crate) mod explain;
mod generate;
pub(crate) mod grade;
mod guide;
mod lint;
mod matching;
mod notes;
mod pictures;
pub(crate) mod played;
mod questions;
mod reference;
mod round;
pub(crate) mod rules;
mod schema;
mod setting;
mod situation;
pub(crate) mod solution;
mod statement;
mod subject;
mod syllabus;
pub(crate) mod trace;
pub(crate) mod verify;

pub(crate) use setting::SwissEvent;
pub(super) use subject::DutchPairing;
