//! The cells of an XLSX file, as text.

use std::io::Cursor;

use calamine::{DataRef, Reader, Xlsx, XlsxError};

use super::archive::unpack;
use super::sheet::{MOST_COLUMNS, too_large};
use super::{Fault, MAX_FILE_BYTES, fault};

/// The part that every workbook has. An archive lists its names unpacked.
const WORKBOOK: &[u8] = b"xl/workbook.xml";

const MOST_READ: usize = 16 * MAX_FILE_BYTES;

/// A worksheet's name, and its rows from the first to the last that is filled.
pub(super) type Worksheet = (String, Vec<Vec<String>>);

/// `None` for a file that is no workbook.
pub(super) fn worksheets(
    bytes: &[u8],
    most_rows: usize,
) -> Result<Option<Vec<Worksheet>>, Vec<Fault>> {
    if !bytes.starts_with(b"PK") || !bytes.windows(WORKBOOK.len()).any(|part| part == WORKBOOK) {
        return Ok(None);
    }
    // Only to see that it is of a size that can be read.
    let parts = unpack(bytes, 2 * MAX_FILE_BYTES, |_| true).map_err(|fault| vec![fault])?;
    let largest = parts.into_iter().map(|(_, part)| part.len()).max();
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    // Any number of worksheets can name one part, which would then be read for each.
    if (workbook.sheet_names().len()).saturating_mul(largest.unwrap_or(0)) > MOST_READ {
        return Err(vec![too_large(most_rows)]);
    }
    let mut room = MAX_FILE_BYTES;
    let names = workbook.sheet_names().into_iter();
    let read =
        |name: String| rows(&mut workbook, &name, most_rows, &mut room).map(|rows| (name, rows));
    names.map(read).collect::<Result<_, _>>().map(Some)
}

fn damaged() -> Vec<Fault> {
    vec![fault!("input-workbook-damaged")]
}

/// `room` is what is left for the text of the cells, and for the empty ones between them.
fn rows(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    name: &str,
    most_rows: usize,
    room: &mut usize,
) -> Result<Vec<Vec<String>>, Vec<Fault>> {
    let mut cells = match workbook.worksheet_cells_reader(name) {
        Err(XlsxError::NotAWorksheet(_)) => return Ok(Vec::new()),
        other => other.map_err(|_| damaged())?,
    };
    let mut rows: Vec<Vec<String>> = Vec::new();
    while let Some(cell) = cells.next_cell().map_err(|_| damaged())? {
        let (text, (row, column)) = (text(cell.get_value()), cell.get_position());
        let (row, column) = (row as usize, column as usize);
        if text.trim().is_empty() {
            *room = (room.checked_sub(text.len())).ok_or_else(|| vec![too_large(most_rows)])?;
            continue;
        }
        let is_within = row < most_rows && column < MOST_COLUMNS;
        let gap = column.saturating_sub(rows.get(row).map_or(0, Vec::len))
            + row.saturating_sub(rows.len());
        let left = room.checked_sub(text.len() + gap * size_of::<String>());
        *room = left
            .filter(|_| is_within)
            .ok_or_else(|| vec![too_large(most_rows)])?;
        rows.resize(rows.len().max(row + 1), Vec::new());
        let width = rows[row].len().max(column + 1);
        rows[row].resize(width, String::new());
        rows[row][column] = text;
    }
    Ok(rows)
}

fn text(value: &DataRef) -> String {
    match value {
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::DateTime(date) if (0.0..3e6).contains(&date.as_f64()) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        DataRef::DateTime(date) => date.as_f64().to_string(),
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}
