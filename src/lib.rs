//! Teaches and verifies FIDE Dutch Swiss pairing, in the editions of 2017 and 2026.
//!
//! Read a [`Tournament`] and take the [`Position`] before a round. Then [`pair`] it, [`trace()`]
//! every application of a rule in it, or [`grade()`] somebody's answer.
//!
//! ```
//! use swisstrace::{PlayerId, Rule, Tournament, pair, trace};
//!
//! let tournament = Tournament::parse("
//! rules: 2017
//! total_rounds: 3
//! players: 8
//! rounds:
//!   - [1-5 1-0, 6-2 0-1, 3-7 1-0, 8-4 0-1]
//! ")?;
//! let position = tournament.position(tournament.next_round())?;
//!
//! let top_board = pair(&position)?.boards[0];
//! assert_eq!((top_board.white, top_board.black), (PlayerId(4), PlayerId(1)));
//!
//! // 1 does not meet 3, because both want Black.
//! let trace = trace(&position)?;
//! let rejection = trace.events().iter().find(|event| event.rule == Rule::DeniedPreference);
//! assert!(rejection.is_some_and(|event| event.players.starts_with(&[PlayerId(1), PlayerId(3)])));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Parts of the shared modules serve only the commands. The default build finds what nothing uses.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod api;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod course;
mod document;
mod exam;
mod exercise;
mod formats;
mod locales;
mod marking;
mod regulations;
mod render;
mod roundchess;
#[cfg(feature = "web")]
mod server;
#[doc(hidden)]
pub mod site;
mod subject;
mod subjects;
mod tournament;
#[cfg(feature = "wasm")]
mod wasm;

pub use api::*;
pub use subject::FindingKind;
pub use subjects::pairing::rules::Rule;
pub use subjects::pairing::solution::Unpairable;
pub use subjects::pairing::trace::{Event, Trace};
pub use tournament::{
    Board, Colour, Edition, Pairing, PlayerId, Position, Round, Score, Tournament,
};

#[cfg(doctest)]
#[doc = include_str!("../book/src/library.md")]
struct LibraryPage;
