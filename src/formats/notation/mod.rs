//! Numbers, players, boards and results, as people type them.

mod answers;
mod board_labels;
mod dates;
mod entries;
mod headings;
mod letters;
mod lines;
mod names;
mod pairs;
mod particulars;
mod remarks;
mod results;
mod round_labels;
mod small_talk;
mod stamps;
mod survey;
mod tables;
mod time_control;
mod tokens;
mod values;
mod words;

pub(super) use answers::Extent;
pub(super) use board_labels::labelled_boards;
pub(super) use dates::{Dating, dating};
pub(super) use entries::{Entry, EntryKind, WrittenIn};
pub(super) use headings::{Header, counts_boards, is_heading};
pub(crate) use letters::{COMMAS, SEMICOLONS, alphabetical_key, key_form, plain_text};
pub(super) use letters::{TATWEEL, is_dash, plain};
pub(super) use lines::without_comment;
pub(crate) use names::Roster;
pub(super) use pairs::{has_pair, without_dates};
pub(crate) use particulars::{date, k_factor, sex};
pub(super) use remarks::{boards_among_words, is_afterword, is_courtesy, is_remark};
pub(super) use round_labels::{
    labelled_round, speaks_of_round, take_played_round, take_results_round, take_round_label,
};
pub(crate) use small_talk::is_small_talk;
pub(super) use small_talk::may_amend;
pub(super) use stamps::Stamps;
pub(super) use survey::Survey;
pub(super) use tables::{Table, table_row};
pub(crate) use time_control::{TimeUnit, time_control};
pub(super) use tokens::{Token, span_of, tokens};
pub(crate) use values::*;
pub(crate) use words::{means, spellings};
