//! A sheet with a row for each student and a column for each question.

use std::collections::BTreeMap;

use super::columns::{Column, Columns};
use crate::document::Text;
use crate::formats::{Fault, ReadResult, Sheet, SheetRow, fault, quoted};

/// One student's answers, as they were typed.
pub(crate) struct Row {
    pub(super) number: usize,
    pub(super) student: Option<String>,
    pub(super) paper: Option<String>,
    /// Each by the number of its question.
    pub(super) replies: BTreeMap<usize, String>,
    pub(super) marks: BTreeMap<usize, String>,
    pub(super) warnings: Vec<Fault>,
}

pub(super) fn rows(sheet: Sheet<Columns>) -> ReadResult<Vec<Row>> {
    let Sheet {
        mut reader,
        header,
        titles,
        rows,
    } = sheet;
    let is_used = |own| {
        matches!(
            own,
            Column::Student
                | Column::Surname
                | Column::Paper
                | Column::Reply(_)
                | Column::MarksOf(_)
        )
    };
    header.report(&mut reader, &titles, &rows, is_used);
    let row = |row: &SheetRow| {
        let (mut replies, mut marks) = (BTreeMap::new(), BTreeMap::new());
        for (place, column) in header.all() {
            let cell = row.cell(place).map(str::to_owned);
            match column {
                Column::Reply(number) => replies.extend(cell.map(|text| (number, text))),
                Column::MarksOf(number) => marks.extend(cell.map(|text| (number, text))),
                _ => {}
            }
        }
        // In a file typed by hand, a comma inside an answer moves every later cell along.
        let surplus = (titles.cells.len()..row.cells.len()).filter_map(|place| row.cell(place));
        let surplus = Vec::from_iter(surplus.map(quoted));
        let warning = (!surplus.is_empty())
            .then(|| fault!("grade-row-too-long", cells = Text::List(surplus)));
        Row {
            number: row.number,
            student: header.student(row),
            paper: header.cell(row, Column::Paper).map(str::to_owned),
            replies,
            marks,
            warnings: Vec::from_iter(warning),
        }
    };
    let rows = rows.iter().map(row).collect();
    reader.conclude(Some(rows))
}
