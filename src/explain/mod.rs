//! Chooses what to say about a trace.
//!
//! [`Facts`] holds the cards that every sentence draws on. [`objection_blocks`] words why something
//! loses, [`colour_blocks`] a pair's colours, and [`cards_table`] the pairing cards.

mod bars;
mod cards;
mod colours;
mod criteria;
mod facts;
mod objection;
mod order;

pub(crate) use cards::{cards_table, preference_text};
pub(crate) use colours::colour_blocks;
pub(crate) use facts::{BracketFacts, Facts};
pub(crate) use objection::{Voice, objection_blocks};
