//! A list of players or a crosstable: in CSV or a workbook, or pasted with tabs or spaces.

mod find;
mod header;
mod margins;
mod points;
mod rounds;
mod signs;
mod spaced;

pub(in crate::formats) use find::{Table, has_header, in_text, in_workbook};

use std::cmp::Reverse;
use std::collections::HashSet;

use super::columns::Column;
use super::{Event, players};
use crate::document::{code, msg};
use crate::formats::load::Need;
use crate::formats::ranking::Entrant;
use crate::formats::{Options, Reader, SheetRow, fault, notation};
use crate::tournament::{Defect, MAX_PLAYERS, PlayerId, Tournament};

pub(in crate::formats) fn read(
    reader: &mut Reader,
    mut table: Table,
    options: Options,
    need: Need,
) -> Option<Tournament> {
    let mut event = Event::default();
    let origin = margins::take(reader, &mut table, &mut event.details);
    if let Some(extra) = table.rows.get(MAX_PLAYERS) {
        return reader.refuse(&extra.span, Defect::TooManyPlayers);
    }
    table.header.complete(reader, &table.rows);
    for (row, place) in table.rows.iter().zip(1..) {
        (event.entrants).extend(entrant(reader, &table, row, PlayerId(place)));
        if reader.has_seen_enough() {
            break;
        }
    }
    if reader.fault_count() > 0 {
        return None;
    }
    take_numbers(reader, &table, origin, &mut event.entrants);
    take_ratings(reader, &table, &mut event.entrants);
    if table.has_rounds() {
        rounds::read(reader, &table, &mut event)?;
    }
    points::reconcile(reader, &table, &mut event);
    event.conclude(reader, options, need)
}

impl Table {
    pub fn has_rounds(&self) -> bool {
        (self.header.columns.iter()).any(|own| matches!(own, Column::Numbered(_)))
    }

    /// The number of each row in this column, if each has one of its own.
    fn keys(&self, column: Column) -> Option<Vec<PlayerId>> {
        let mut seen = HashSet::new();
        let key = |row| {
            let key = number(self.header.cell(row, column)?)?;
            ((1..=MAX_PLAYERS).contains(&key.0.into()) && seen.insert(key)).then_some(key)
        };
        self.header.place(column)?;
        self.rows.iter().map(key).collect()
    }
}

fn number(cell: &str) -> Option<PlayerId> {
    notation::player_number(cell.trim_end_matches('.'))
}

fn entrant(reader: &mut Reader, table: &Table, row: &SheetRow, id: PlayerId) -> Option<Entrant> {
    let (header, span) = (&table.header, row.span.clone());
    let mut extra = row.cells.iter().skip(header.columns.len());
    if extra.any(|cell| !cell.is_empty()) {
        let separator = match table.separator {
            b'\t' => code("Tab"),
            sign => code(char::from(sign)),
        };
        let remedy = msg!("input-csv-extra-cells-fix", separator);
        return reader.refuse(&span, fault!("input-csv-extra-cells").with_remedy(remedy));
    }
    let parts = [Column::Surname, Column::Name, Column::Forename].map(|own| header.cell(row, own));
    let name: Vec<&str> = parts.into_iter().flatten().take(2).collect();
    let line = reader.text_at(&span);
    let holds_rows = |part: &&str| part.contains('\n') && part.contains(char::is_numeric);
    if line.trim_end().contains('\n')
        && (name.iter().any(holds_rows) || line.matches('"').count() % 2 == 1)
    {
        return reader.refuse(&span, fault!("input-csv-open-quote"));
    }
    if name.is_empty() {
        return reader.refuse(&span, fault!("input-csv-no-name"));
    }
    let spans = row.spans(reader);
    let field = |column| {
        Some((
            header.cell(row, column)?,
            spans[header.place(column)?].clone(),
        ))
    };
    let mut player = players::player(reader, &name.join(", "), &span, field);
    player.id = id;
    Some(Entrant {
        number: header.cell(row, Column::Number).and_then(number),
        player,
        span,
    })
}

/// `No.` is the pairing number in what a pairing program wrote. Elsewhere it may count the rows.
fn take_numbers(
    reader: &mut Reader,
    table: &Table,
    origin: margins::Origin,
    entrants: &mut [Entrant],
) {
    let header = &table.header;
    if header.place(Column::Number).is_some() || origin == margins::Origin::Alphabetical {
        return;
    }
    let has_stop = |at: usize| header.row.cells[at].ends_with('.');
    let is_pairing_number = origin == margins::Origin::Program
        || table.has_rounds()
        || header.place(Column::Counter).is_some_and(has_stop);
    if let Some(numbers) = table.keys(Column::Counter).filter(|_| is_pairing_number) {
        for (entrant, number) in entrants.iter_mut().zip(numbers) {
            entrant.number = Some(number);
        }
    }
    let counter = |row| {
        let cell = |column| header.cell(row, column);
        number(cell(Column::Counter).or(cell(Column::Rank))?)
    };
    let rated = |(row, own): (_, &Entrant)| Some((counter(row)?, Reverse(own.player.rating)));
    let mut ratings = Vec::from_iter(table.rows.iter().zip(&*entrants).filter_map(rated));
    ratings.sort();
    if !table.has_rounds() && !ratings.is_sorted_by_key(|&(_, rating)| rating) {
        let warning = match entrants[0].number {
            Some(_) => fault!("input-table-numbers-kept"),
            None => fault!("input-csv-renumbered"),
        };
        reader.warn(&header.row.span, warning);
    }
}

/// A national rating stands in where the players are to be ranked, or where there is no other kind.
fn take_ratings(reader: &mut Reader, table: &Table, entrants: &mut [Entrant]) {
    let header = &table.header;
    let is_numbered = entrants.iter().any(|entrant| entrant.number.is_some());
    let has_ratings = header.place(Column::Rating).is_some();
    match header.place(Column::NationalRating) {
        Some(at) if !is_numbered || !has_ratings => {
            let national = Vec::from_iter(table.rows.iter().map(|row| {
                players::rating(reader, row.cell(at).map(|text| (text, row.span.clone())))
            }));
            players::fall_back(reader, entrants, &national);
        }
        None if !is_numbered && !has_ratings => {
            reader.warn(&header.row.span, fault!("input-csv-no-ratings"));
        }
        _ => {}
    }
}
