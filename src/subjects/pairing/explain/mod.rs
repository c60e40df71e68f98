//! Chooses what to say about a trace.
//!
//! [`passages`] tells a round one decision at a time, and [`explanation`] joins those into a
//! document. The parts can be had singly: [`Facts`] holds the cards that every sentence draws on,
//! [`objection_blocks`] words why something loses, [`colour_blocks`] a pair's colours, and
//! [`cards_table`] the pairing cards.

mod account;
mod bars;
mod boards;
mod bracket;
mod cards;
mod colours;
mod criteria;
mod dead_end;
mod editions;
mod exchanges;
mod facts;
mod objection;
mod order;
mod outcome;
mod pairing_table;
mod passage;
mod rejections;
mod rivals;
mod stage;
mod story;
mod tables;
mod why_not;

pub(crate) use account::bracket_pairings;
pub(crate) use cards::{cards_table, narrow_cards_table, preference_text};
pub(crate) use colours::colour_blocks;
pub(crate) use dead_end::unpairable_document;
pub(crate) use editions::{EditionComparison, compare_editions};
pub(crate) use facts::{BracketFacts, Facts, candidate_text};
pub(crate) use objection::{Voice, objection_blocks};
pub(crate) use pairing_table::{pairing_document, pairing_table};
pub(crate) use passage::{Detail, Passage, Topic, explanation, joined, passages};
pub(crate) use story::{Game, player_story};
pub(crate) use why_not::why_not;
