//! Teaches and verifies FIDE Dutch Swiss pairing.

mod api;
mod article;
#[doc(hidden)]
pub mod cli;
mod course;
mod document;
mod engine;
mod exercise;
mod explain;
mod formats;
mod generate;
mod grade;
mod matching;
mod reference;
mod render;
mod roundchess;
mod rules;
mod tournament;
mod trace;
mod verify;
#[cfg(feature = "web")]
mod web;

pub use api::*;
pub use engine::{Unpairable, pair, trace};
pub use grade::public::*;
pub use rules::Rule;
pub use tournament::{
    Board, Colour, Edition, Pairing, PlayerId, Position, Round, Score, Tournament,
};
pub use trace::{Event, Trace};
