//! The list of results that is put up for everyone to read.

use std::collections::HashSet;

use super::class::Class;
use super::names::name_form;
use super::script::Script;
use crate::document::{Block, Message, Section, Table, Text, code, msg};
use crate::formats::notation::alphabetical_key;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ListedBy {
    Name,
    /// With no name, in the list or in its order.
    Paper,
}

impl Class {
    pub fn has_papers(&self) -> bool {
        self.marked().any(|marked| marked.paper.is_some())
    }

    /// A row for each student. Marks that still need a look are held back.
    pub fn results_table(&self, by: ListedBy) -> Result<Table, Message> {
        if by == ListedBy::Paper && !self.has_papers() {
            return Err(msg!("grade-list-no-papers"));
        }
        let doubtful = self.scripts.iter().filter(|script| script.needs_review());
        let doubtful =
            HashSet::<String>::from_iter(doubtful.map(|script| name_form(&script.name())));
        let row = |script: &Script| {
            let (key, label) = match by {
                ListedBy::Name => (script.name(), Text::Plain(script.name())),
                ListedBy::Paper => script.paper_id.clone().map(|id| (id.clone(), code(id)))?,
            };
            let is_settled = !doubtful.contains(&name_form(&script.name()));
            let cells = match script.marked() {
                Some(marked) if marked.is_blank() => vec![msg!("grade-list-blank").into()],
                Some(marked) if is_settled => {
                    vec![marked.result(), marked.marks.into(), marked.out_of.into()]
                }
                _ => vec![msg!("grade-undecided").into()],
            };
            let mut row = [vec![label], cells].concat();
            row.resize(4, Text::EMPTY);
            Some((alphabetical_key(&key), row))
        };
        let mut rows = Vec::from_iter(
            self.scripts
                .iter()
                .filter(|script| !script.is_repeat)
                .filter_map(row),
        );
        rows.sort_by(|a, b| a.0.cmp(&b.0));
        let who = match by {
            ListedBy::Name => msg!("common-student"),
            ListedBy::Paper => msg!("common-paper"),
        };
        let header = [
            who,
            msg!("common-result"),
            msg!("grade-class-total"),
            msg!("grade-class-out-of"),
        ];
        Ok(Table::new(header, rows.into_iter().map(|(_, row)| row)))
    }

    pub fn results(&self, by: ListedBy) -> Result<Section, Message> {
        let heading = match self.title.clone() {
            Some(title) => msg!("grade-list-titled", title = Text::Plain(title)),
            None => msg!("grade-list-title"),
        };
        let mut list = Section::titled(heading);
        if let Some(first) = self.marked().next() {
            list.paragraph(msg!("grade-list-pass", pass = first.pass_mark));
        }
        list.push(Block::Table(self.results_table(by)?));
        Ok(list)
    }

    /// What the examiner should know before the list goes up.
    pub fn held_back(&self) -> Option<Message> {
        let count = self
            .scripts
            .iter()
            .filter(|script| script.needs_review())
            .count();
        (count > 0).then(|| msg!("grade-list-held-back", count))
    }
}
