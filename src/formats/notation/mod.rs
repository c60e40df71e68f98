//! Numbers, players, boards and results, as people type them.

mod answers;
mod entries;
mod headings;
mod letters;
mod lines;
mod names;
mod pairs;
mod results;
mod round_labels;
mod tokens;
mod values;
mod words;

pub(super) use answers::Extent;
pub(super) use entries::{Entry, EntryKind, WrittenIn};
pub(super) use headings::{Header, counts_boards, is_heading};
pub(crate) use letters::{COMMAS, SEMICOLONS, key_form, plain_text};
pub(super) use letters::{TATWEEL, alphabetical_key, is_dash, plain};
pub(super) use lines::without_comment;
pub(crate) use names::Roster;
pub(super) use round_labels::{labelled_round, speaks_of_round, take_round_label};
pub(super) use tokens::{Token, tokens};
pub(crate) use values::*;
pub(crate) use words::{means, spellings};
