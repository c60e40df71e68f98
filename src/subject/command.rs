//! A command that a subject brings to the command line.

use crate::document::{Detail, Document, Section, Table, Text};
use crate::tournament::Tournament;

pub(crate) struct Command {
    /// If it has an argument `file`, a path, that file is read for its results.
    pub definition: clap::Command,
    pub run: fn(Call) -> Result<Computed, Document>,
}

#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub matches: &'a clap::ArgMatches,
    pub tournament: Option<&'a Tournament>,
    pub detail: Detail,
    /// Whether the document will have a page's room, and not a terminal's.
    pub is_page: bool,
    pub wants_sheets: bool,
}

/// The result, in each form that it may be asked for.
pub(crate) struct Computed {
    pub document: Section,
    /// A JSON object.
    pub fields: serde_json::Value,
    pub events: Box<dyn Iterator<Item = serde_json::Value>>,
    /// Each with its name. CSV has the first.
    pub sheets: Vec<(Text, Table)>,
    /// What the document says and must not be lost. The other forms give it as warnings.
    pub cautions: Vec<Text>,
}
