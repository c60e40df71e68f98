//! Numbers, players, boards and results, as people type them.

mod answers;
mod board_labels;
mod entries;
mod headings;
mod letters;
mod lines;
mod names;
mod pairs;
mod remarks;
mod results;
mod round_labels;
mod stamps;
mod survey;
mod tables;
mod tokens;
mod values;
mod words;

pub(super) use answers::Extent;
pub(super) use board_labels::labelled_boards;
pub(super) use entries::{Entry, EntryKind, WrittenIn};
pub(super) use headings::{Header, counts_boards, is_heading};
pub(crate) use letters::{COMMAS, SEMICOLONS, alphabetical_key, key_form, plain_text};
pub(super) use letters::{TATWEEL, is_dash, plain};
pub(super) use lines::without_comment;
pub(crate) use names::Roster;
pub(super) use pairs::{has_pair, without_dates};
pub(super) use remarks::{boards_among_words, is_afterword, is_courtesy, is_remark};
pub(super) use round_labels::{
    labelled_round, speaks_of_round, take_played_round, take_round_label,
};
pub(super) use stamps::Stamps;
pub(super) use survey::Survey;
pub(super) use tables::{Table, table_row};
pub(super) use tokens::{Token, span_of, tokens};
pub(crate) use values::*;
pub(crate) use words::{means, spellings};
