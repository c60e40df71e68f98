//! Numbers, players, boards and results, as people type them.

mod answers;
mod entries;
mod headings;
mod letters;
mod lines;
mod names;
mod results;
mod round_labels;
mod tokens;
mod values;

pub(super) use answers::Extent;
pub(super) use entries::{Entry, EntryKind, Setting};
pub(super) use headings::{Header, counts_boards, is_heading};
pub(super) use letters::{alphabetical_key, is_dash, plain};
pub(crate) use letters::{key_form, plain_text};
pub(super) use lines::without_comment;
pub(crate) use names::Roster;
pub(super) use round_labels::{labelled_round, speaks_of_round, take_round_label};
pub(super) use tokens::{Kind, Token, kinds};
pub(crate) use values::*;
