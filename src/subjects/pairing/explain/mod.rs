//! Chooses what to say about a solution.
//!
//! [`passages`] tells a round one decision at a time, and [`explanation`] joins those into a
//! document. The parts can be had singly:
//! [`objection_blocks`] words why something loses, [`colour_blocks`] a pair's colours, and
//! [`cards_table`] the pairing cards.

mod arguments;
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
mod limbo;
mod objection;
mod order;
mod outcome;
mod pairing_table;
mod passage;
mod plain;
mod rejections;
mod results;
mod rivals;
mod round;
mod said;
mod shortage;
mod stage;
mod story;
mod tables;
mod why_not;

pub(crate) use arguments::{Argument, Arguments, argued};
pub(crate) use cards::{cards_table, narrow_cards_table, preference_text};
pub(crate) use colours::colour_blocks;
pub(crate) use criteria::few_players;
pub(crate) use editions::{EditionComparison, compare_editions};
pub(crate) use exchanges::swap;
pub(crate) use facts::candidate_text;
pub(crate) use objection::{Voice, objection_blocks};
pub(crate) use pairing_table::{pairing_document, pairing_table};
pub(crate) use passage::{Audience, Passage, Role};
pub(crate) use results::notation;
pub(crate) use round::{explanation, passages};
pub(crate) use stage::{in_order, sequence};
pub(crate) use story::{Game, player_story};
pub(crate) use why_not::why_not;
