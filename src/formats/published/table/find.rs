//! Finding the table in a text or a workbook.

use std::cmp::Reverse;

use super::header::Header;
use super::spaced;
use crate::formats::encoding::visible;
use crate::formats::notation::{COMMAS, SEMICOLONS};
use crate::formats::sheet::{self, SEPARATORS};
use crate::formats::workbook::Worksheet;
use crate::formats::{Fault, Reader, SheetRow, fault, quoted};
use crate::tournament::{Defect, MAX_PLAYERS};

/// A header is looked for in this many bytes at the top.
const HEADER_REACH: usize = 16 << 10;
const MAX_CELLS: usize = 2_000_000;
const MAX_ROW_BYTES: usize = 64 << 10;
const SPACE: u8 = b' ';

pub(in crate::formats) struct Table {
    pub(super) above: Vec<SheetRow>,
    pub(super) header: Header,
    /// Without the empty ones, and those that repeat the header.
    pub(super) rows: Vec<SheetRow>,
    pub(super) separator: u8,
}

impl Table {
    /// Room for as many rows that are no player's as there are players.
    pub const MOST_ROWS: usize = 2 * (MAX_PLAYERS + 1);

    fn new(header: Header, separator: u8, rows: impl Iterator<Item = SheetRow>) -> Table {
        let is_filled =
            |row: &SheetRow| row.filled().any(|own| own.contains(char::is_alphanumeric));
        let mut rows = rows.filter(is_filled).peekable();
        let is_above = |row: &SheetRow| row.span.start < header.row.span.start;
        let above = std::iter::from_fn(|| rows.next_if(is_above)).collect();
        let is_heading =
            |row: &SheetRow| row.span == header.row.span || row.filled().eq(header.row.filled());
        let rows = rows.filter(|row| !is_heading(row));
        Table {
            above,
            rows: rows.take(Table::MOST_ROWS + 1).collect(),
            header,
            separator,
        }
    }
}

fn rows(text: &str, separator: u8) -> impl Iterator<Item = SheetRow> {
    // A spreadsheet keeps `="-1"` from being taken for a number.
    let bare = |cell: &str| {
        let inside = cell
            .strip_prefix("=\"")
            .and_then(|own| own.strip_suffix('"'));
        inside.unwrap_or(cell).trim().to_owned()
    };
    let numbered = sheet::rows(text, separator).zip(1..);
    numbered.map(move |((cells, span), number)| SheetRow {
        cells: cells.iter().map(bare).collect(),
        number,
        span,
    })
}

/// The first of those that name the most columns.
fn best<T>(headers: impl Iterator<Item = (Header, T)>) -> Option<(Header, T)> {
    headers.min_by_key(|(header, _)| Reverse(header.known_columns()))
}

fn header(text: &str) -> Option<(Header, u8)> {
    let top = &text[..text.floor_char_boundary(HEADER_REACH)];
    let under = |sign| rows(top, sign).filter_map(move |row| Some((Header::of(&row)?, sign)));
    let is_used = |sign: &u8| *sign == b',' || top.as_bytes().contains(sign);
    let separated = best(SEPARATORS.into_iter().filter(is_used).flat_map(under));
    let is_parted = (separated.as_ref()).is_some_and(|(own, _)| own.known_columns() > 1);
    let spaced = spaced::lines(top).filter(|_| !is_parted);
    let spaced = spaced.filter_map(|line| Some((spaced::header(&line)?, SPACE)));
    best(separated.into_iter().chain(spaced))
}

/// Typed by hand on a Persian keyboard, the separators are Persian too.
fn with_plain_separators(text: &str) -> String {
    let text = visible(text);
    match header(&text) {
        Some((_, separator)) if separator != SPACE => text,
        _ => text.replace(COMMAS, ",").replace(SEMICOLONS, ";"),
    }
}

pub(in crate::formats) fn has_header(text: &str) -> bool {
    let top = &text[..text.floor_char_boundary(HEADER_REACH)];
    header(&with_plain_separators(top)).is_some()
}

pub(in crate::formats) fn in_text(reader: &mut Reader) -> Option<Table> {
    reader.source = with_plain_separators(&reader.source);
    let text = reader.source.clone();
    let Some((header, separator)) = header(&text) else {
        reader.fault_near(None, fault!("input-not-a-tournament"));
        return None;
    };
    let cells = match separator {
        SPACE => text.lines().count().min(Table::MOST_ROWS) * header.columns.len(),
        sign => text.matches(char::from(sign)).count(),
    };
    if cells > MAX_CELLS || text.lines().any(|line| line.len() > MAX_ROW_BYTES) {
        let most = MAX_ROW_BYTES >> 10;
        let fault = fault!("input-csv-too-wide", cells = MAX_CELLS, most);
        reader.fault_near(None, fault);
        return None;
    }
    let mut table = match separator {
        SPACE => Table::new(header, SPACE, spaced::lines(&text)),
        sign => Table::new(header, sign, rows(&text, sign)),
    };
    if let Some(extra) = table.rows.get(Table::MOST_ROWS) {
        return reader.refuse(&extra.span, Defect::TooManyPlayers);
    }
    if separator == SPACE {
        spaced::part(reader, &table.header, &mut table.rows);
    }
    Some(table)
}

/// The first worksheet that has rounds, else the first that has players, with a reader of its lines.
pub(in crate::formats) fn in_workbook(
    worksheets: Vec<Worksheet>,
) -> Result<(Reader, Table), Vec<Fault>> {
    let (names, sheets): (Vec<_>, Vec<_>) =
        (worksheets.into_iter().filter(|own| !own.1.is_empty())).unzip();
    let tables = sheets.into_iter().enumerate().filter_map(|(place, cells)| {
        let (reader, mut rows) = sheet::as_lines(cells);
        let width = rows.iter().map(|row| row.cells.len()).max()?;
        let top = rows.iter().take_while(|row| row.span.start < HEADER_REACH);
        let (_, at) = best((top.zip(0..)).filter_map(|(row, at)| Some((Header::of(row)?, at))))?;
        rows[at].cells.resize(width, String::new());
        let table = Table::new(Header::of(&rows[at])?, b'|', rows.into_iter());
        Some((place, reader, table))
    });
    let (place, mut reader, table) = (tables.min_by_key(|(.., table)| !table.has_rounds()))
        .ok_or_else(|| vec![fault!("input-not-a-tournament")])?;
    for (_, name) in names.iter().enumerate().filter(|&(own, _)| own != place) {
        reader.warn_near(None, fault!("input-worksheet-unread", name = quoted(name)));
    }
    Ok((reader, table))
}
