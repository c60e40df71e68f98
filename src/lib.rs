//! Teaches and verifies FIDE Dutch Swiss pairing.

mod api;
#[doc(hidden)]
pub mod cli;
mod document;
mod engine;
mod formats;
mod matching;
mod render;
mod roundchess;
mod rules;
mod tournament;
mod trace;

pub use api::*;
pub use engine::{Unpairable, pair, trace};
pub use rules::Rule;
pub use tournament::{
    Board, Colour, Edition, Pairing, PlayerId, Position, Round, Score, Tournament,
};
pub use trace::{Event, Trace};
