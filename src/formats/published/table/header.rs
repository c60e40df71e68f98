//! Which column of a table holds what.

use std::collections::HashMap;

use crate::document::msg;
use crate::formats::published::columns::{Column, heads_names};
use crate::formats::published::some_of;
use crate::formats::ranking::title_word;
use crate::formats::{Reader, SheetRow, fault, notation, quoted};

pub(super) struct Header {
    pub row: SheetRow,
    pub columns: Vec<Column>,
    /// The column of each kind that is read.
    places: HashMap<Column, usize>,
}

impl Header {
    /// `None` unless the row heads a column of names.
    pub fn of(row: &SheetRow) -> Option<Header> {
        row.cells.iter().find(|cell| heads_names(cell))?;
        let headed = Vec::from_iter(row.cells.iter().map(|cell| Column::with_precedence(cell)));
        let mut places = HashMap::new();
        for (at, &(column, precedence)) in headed.iter().enumerate() {
            let place = places.entry(column).or_insert(at);
            if precedence < headed[*place].1 {
                *place = at;
            }
        }
        Some(Header {
            row: row.clone(),
            columns: headed.into_iter().map(|(column, _)| column).collect(),
            places,
        })
    }

    pub fn place(&self, column: Column) -> Option<usize> {
        self.places.get(&column).copied()
    }

    pub fn cell<'r>(&self, row: &'r SheetRow, column: Column) -> Option<&'r str> {
        row.cell(self.place(column)?)
    }

    pub fn known_columns(&self) -> usize {
        self.places.keys().filter(|own| own.is_known()).count()
    }

    /// The columns of a round: Swiss-Manager gives the opponent, the colour and the result one each.
    pub fn spread(&self, at: usize) -> std::ops::Range<usize> {
        let after = self.columns[at + 1..].iter().take(2);
        at..at + 1 + after.take_while(|&&own| own == Column::Unheaded).count()
    }

    /// Tells the columns that have no heading by their cells, and names those that are not read.
    pub fn complete(&mut self, reader: &mut Reader, rows: &[SheetRow]) {
        let (mut unread, mut next) = (Vec::new(), 0);
        for (at, &column) in self.columns.iter().enumerate() {
            let cells = || rows.iter().filter_map(|row| row.cell(at));
            let is_before_name = at > 0 && self.columns.get(at + 1) == Some(&Column::Name);
            let found = match column {
                _ if at < next || cells().next().is_none() => continue,
                Column::Figure | Column::Remark | Column::Id => continue,
                Column::Unheaded if cells().all(|cell| title_word(cell).is_some()) => Column::Title,
                Column::Unheaded if cells().all(|cell| notation::sex(cell).is_some()) => {
                    Column::Sex
                }
                Column::Unheaded if is_before_name => Column::Title,
                column => column,
            };
            let is_read = found.is_known() && *self.places.entry(found).or_insert(at) == at;
            match column {
                Column::Numbered(_) if is_read => {
                    next = self.spread(at).end;
                }
                Column::Unheaded if !is_read => {
                    unread.push(msg!("input-table-unheaded", number = at + 1).into());
                }
                _ if !is_read => {
                    unread.push(quoted(&self.row.cells[at]));
                }
                _ => {}
            }
        }
        if !unread.is_empty() {
            let warning = fault!("input-table-columns", columns = some_of(unread));
            reader.warn(&self.row.span, warning);
        }
    }
}
