//! A table in a spreadsheet's file: CSV with any separator, or XLSX.

use csv::{ReaderBuilder, StringRecord};

use super::{Fault, Reader, Span, encoding, fault, quoted, workbook};

pub(super) const SEPARATORS: [u8; 4] = *b",;\t|";

/// A header is looked for in so many rows at the top.
const HEADER_REACH: usize = 20;
const MOST_ROWS: usize = 5_000;
pub(super) const MOST_COLUMNS: usize = 500;

/// The rows under a header.
pub(crate) struct Sheet<H> {
    /// Its text has a line for each row, so that a fault can point at one.
    pub reader: Reader,
    pub header: H,
    pub titles: SheetRow,
    pub rows: Vec<SheetRow>,
}

#[derive(Clone)]
pub(crate) struct SheetRow {
    pub cells: Vec<String>,
    /// As a spreadsheet counts it.
    pub number: usize,
    pub span: Span,
}

impl SheetRow {
    /// `None` if it is empty.
    pub fn cell(&self, column: usize) -> Option<&str> {
        self.cells
            .get(column)
            .map(String::as_str)
            .filter(|cell| !cell.is_empty())
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        (self.cells.iter().map(String::as_str)).filter(|cell| !cell.is_empty())
    }

    /// The place of each cell, or of the row for one that is not there as it reads.
    pub(super) fn spans(&self, reader: &Reader) -> Vec<Span> {
        let mut rest = self.span.clone();
        let span = |cell: &String| {
            let Some(at) = reader.text_at(&rest).find(cell) else {
                rest.start = rest.end;
                return self.span.clone();
            };
            rest.start += at + cell.len();
            rest.start - cell.len()..rest.start
        };
        self.cells.iter().map(span).collect()
    }

    fn is_empty(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }
}

/// Each row with its place in `text`.
pub(super) fn rows(text: &str, separator: u8) -> impl Iterator<Item = (StringRecord, Span)> {
    let mut csv = ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    std::iter::from_fn(move || {
        let mut row = StringRecord::new();
        let start = usize::try_from(csv.position().byte()).ok()?;
        csv.read_record(&mut row).ok().filter(|&more| more)?;
        let end = usize::try_from(csv.position().byte()).ok()?;
        let blank_lines = text.get(start..end)?.bytes().take_while(|&b| b == b'\n');
        row.trim();
        Some((row, start + blank_lines.count()..end))
    })
}

/// The first table whose header `recognise` makes sense of. `None` if the file has no such table.
pub(crate) fn find_sheet<H>(
    bytes: &[u8],
    recognise: impl Fn(&[String]) -> Option<H>,
) -> Result<Option<Sheet<H>>, Vec<Fault>> {
    let Some(worksheets) = workbook::worksheets(bytes, MOST_ROWS)? else {
        let Ok(reader) = encoding::open(bytes) else {
            return Ok(None);
        };
        let tables = SEPARATORS.map(|separator| csv_rows(&reader.source, separator, HEADER_REACH));
        let width = |rows: &[SheetRow]| {
            Some(
                rows.iter()
                    .find(|row| recognise(&row.cells).is_some())?
                    .cells
                    .len(),
            )
        };
        let found = SEPARATORS
            .into_iter()
            .zip(tables)
            .filter_map(|(separator, top)| Some((width(&top)?, separator)));
        let Some((_, separator)) = found.max() else {
            return Ok(None);
        };
        let rows = csv_rows(&reader.source, separator, MOST_ROWS + 1);
        return match rows.len() > MOST_ROWS || rows.iter().any(|row| row.cells.len() > MOST_COLUMNS)
        {
            true => Err(vec![too_large(MOST_ROWS)]),
            false => Ok(under_header(reader, rows, &recognise)),
        };
    };
    let (mut found, mut others) = (None, Vec::new());
    for (name, cells) in worksheets.into_iter().filter(|own| !own.1.is_empty()) {
        let (reader, rows) = as_lines(cells);
        match found
            .is_none()
            .then(|| under_header(reader, rows, &recognise))
            .flatten()
        {
            Some(sheet) => found = Some(sheet),
            None => others.push(name),
        }
    }
    if let Some(sheet) = &mut found {
        for name in others {
            sheet
                .reader
                .warn_near(None, fault!("input-worksheet-unread", name = quoted(&name)));
        }
    }
    Ok(found)
}

pub(super) fn too_large(rows: usize) -> Fault {
    fault!("input-sheet-too-large", rows, columns = MOST_COLUMNS)
}

fn csv_rows(text: &str, separator: u8, most: usize) -> Vec<SheetRow> {
    let row = |((cells, span), number): ((StringRecord, Span), usize)| SheetRow {
        // An apostrophe before a cell only keeps it text.
        cells: cells
            .iter()
            .map(|cell| tidy(cell.strip_prefix('\'').unwrap_or(cell)))
            .collect(),
        number,
        span,
    };
    rows(text, separator).zip(1..).take(most).map(row).collect()
}

fn tidy(cell: &str) -> String {
    let cell = encoding::visible(&cell.replace("\r\n", "\n"));
    cell.trim().chars().map(encoding::harmless).collect()
}

pub(super) fn as_lines(cells: Vec<Vec<String>>) -> (Reader, Vec<SheetRow>) {
    let mut text = String::new();
    let row = |(cells, number): (Vec<String>, usize)| {
        let (start, cells) = (
            text.len(),
            Vec::from_iter(cells.iter().map(|cell| tidy(cell))),
        );
        text += &(cells.join(" | ").replace('\n', " ") + "\n");
        SheetRow {
            cells,
            number,
            span: start..text.len() - 1,
        }
    };
    let rows = cells.into_iter().zip(1..).map(row).collect();
    (Reader::new(text), rows)
}

fn under_header<H>(
    mut reader: Reader,
    mut rows: Vec<SheetRow>,
    recognise: impl Fn(&[String]) -> Option<H>,
) -> Option<Sheet<H>> {
    let mut top = rows.iter().take(HEADER_REACH).enumerate();
    let (place, header) = top.find_map(|(place, row)| Some((place, recognise(&row.cells)?)))?;
    let mut below = rows.split_off(place + 1);
    let titles = rows.pop()?;
    for row in rows
        .iter()
        .filter(|row| !row.is_empty() && !row.cells[0].starts_with("sep="))
    {
        reader.warn(&row.span, fault!("input-above-header"));
    }
    below.retain(|row| !row.is_empty() && row.cells != titles.cells);
    Some(Sheet {
        reader,
        header,
        titles,
        rows: below,
    })
}
