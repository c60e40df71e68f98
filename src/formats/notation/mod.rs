//! Numbers, players, boards and results, as people type them.

mod entries;
mod letters;
mod lines;
mod names;
mod results;
mod tokens;
mod values;

pub(super) use entries::{Entry, EntryKind, Setting};
pub(super) use letters::{alphabetical_key, is_dash, plain};
pub(crate) use letters::{key_form, plain_text};
pub(super) use lines::{
    as_table_row, counts_boards, drop_board_count, is_heading, labelled_round, take_round_label,
    without_comment,
};
pub(crate) use names::Roster;
pub(super) use tokens::{Kind, Token, kinds};
pub(crate) use values::*;
