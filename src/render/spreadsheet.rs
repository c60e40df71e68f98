//! Tables as CSV and XLSX files. Whatever a user wrote stays text.

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};

use crate::document::{Table, Text};
use crate::render::Language;

/// Without it Excel reads a CSV file in the computer's own code page, and garbles Persian.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Well within what a cell can hold.
const LONGEST_CELL: usize = 8_000;
const WIDEST_COLUMN_PIXELS: u32 = 400;
const BLANK_COLUMN_PIXELS: u32 = 200;

enum Cell {
    Number(f64),
    Words(String),
}

fn cell(text: &Text, language: Language) -> Cell {
    match text {
        Text::Score(score) => Cell::Number(f64::from(score.hundredths()) / 100.0),
        Text::Number(count) => Cell::Number(*count as f64),
        Text::Figure(figure) if let Ok(number) = figure.parse() => Cell::Number(number),
        Text::Signed(number) => Cell::Number(*number as f64),
        _ => Cell::Words(language.plain(text).chars().take(LONGEST_CELL).collect()),
    }
}

fn lines(table: &Table) -> impl Iterator<Item = &Vec<Text>> {
    std::iter::once(&table.header).chain(&table.rows)
}

/// Whether a spreadsheet would take it for a formula, a number or a date, even between quotes.
fn could_be_changed(words: &str) -> bool {
    let is_in_numbers = |c: char| c.is_numeric() || " .,:/-+%eE".contains(c);
    words.trim_start().starts_with(['=', '+', '-', '@'])
        || words.contains(char::is_numeric) && words.chars().all(is_in_numbers)
}

pub(crate) fn csv(table: &Table, language: Language) -> std::io::Result<Vec<u8>> {
    let field = |text: &Text| match cell(text, language) {
        Cell::Number(number) => number.to_string(),
        Cell::Words(words) if could_be_changed(&words) => format!("'{words}"),
        Cell::Words(words) => words,
    };
    // Where fields are parted by semicolons, an unquoted one would start a cell of its own.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for line in lines(table) {
        writer.write_record(line.iter().map(field))?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

pub(crate) fn xlsx(sheets: &[(Text, Table)], language: Language) -> std::io::Result<Vec<u8>> {
    workbook(sheets, language).map_err(std::io::Error::other)
}

fn workbook(sheets: &[(Text, Table)], language: Language) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // With no time of making in it, the same table gives the same file.
    let made = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&made));
    // As text, a cell is not taken for a formula even after someone has edited it.
    let as_text = Format::new().set_num_format("@");
    let header = as_text.clone().set_bold();
    for (name, table) in sheets {
        let sheet = workbook.add_worksheet();
        sheet.set_name(language.plain(name))?;
        sheet.set_right_to_left(language.is_right_to_left());
        for (row, line) in (0..).zip(lines(table)) {
            let format = if row == 0 { &header } else { &as_text };
            for (column, text) in (0..=u16::MAX).zip(line) {
                match cell(text, language) {
                    Cell::Number(number) => sheet.write_number(row, column, number)?,
                    Cell::Words(words) => {
                        sheet.write_string_with_format(row, column, words, format)?
                    }
                };
            }
        }
        sheet.set_freeze_panes(1, 1)?;
        sheet.set_autofit_max_width(WIDEST_COLUMN_PIXELS).autofit();
        for (column, place) in (0..=u16::MAX).zip(0..table.columns()) {
            if table.rows.iter().all(|row| {
                row.get(place)
                    .is_none_or(|text| language.plain(text).is_empty())
            }) {
                sheet.set_column_width_pixels(column, BLANK_COLUMN_PIXELS)?;
                // So that `3-5` does not become a date, in rows that are added too.
                sheet.set_column_format(column, &as_text)?;
            }
        }
    }
    workbook.save_to_buffer()
}
