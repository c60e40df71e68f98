//! A reply in one cell of a sheet that has a row for each student.

use super::numbered_lines::{Asked, written_lines};
use super::read_answer;
use super::words::is_none;
use crate::document::{Message, Text, code, msg};
use crate::exercise::{Exercise, Posed};
use crate::formats::{Fault, Reader, fault, quoted};
use crate::subject::{Extent, Record, Shape};

/// The headings of a blank sheet. A question that is marked by hand has a column for its marks.
pub(crate) fn entry_header<'a>(posed: impl Iterator<Item = &'a Posed>) -> Vec<Text> {
    let labels = ["student", "paper"].into_iter().map(code);
    let heading = |posed: &Posed| match posed.task.is_marked_by_hand() {
        true => code(posed.entry_heading()),
        false => posed.number.into(),
    };
    labels.chain(posed.map(heading)).collect()
}

impl Posed {
    pub fn entry_heading(&self) -> String {
        let marks = if self.task.is_marked_by_hand() {
            " marks"
        } else {
            ""
        };
        format!("{}{marks}", self.number)
    }

    /// What to type into its cell.
    pub fn typing_advice(&self) -> Message {
        if let Some(own) = self.task.typing() {
            return own;
        }
        let input = self.form.inputs.first();
        match input.map(|input| (&input.extent, input.field.shape)) {
            _ if self.task.is_marked_by_hand() => msg!("exercise-type-marks", most = self.out_of),
            Some((Extent::Seats(_), _)) => {
                msg!("exercise-type-boards", example = code("5-2 8-7 1"))
            }
            Some((Extent::Among(_), _)) => {
                let example = code(format!("3-5 {}", self.sample_article()));
                msg!("exercise-type-error", example)
            }
            Some((Extent::Rows(_, columns), _)) => {
                let sample = |shape| match shape {
                    Shape::Score => "2.5",
                    Shape::Signed => "-1",
                    Shape::Word(["white", ..], _) => "W",
                    _ => "none",
                };
                let card =
                    Vec::from_iter(columns.iter().map(|column| sample(column.shape))).join(" ");
                let columns = input.map_or(Text::EMPTY, |input| input.label.clone());
                msg!(
                    "exercise-type-cards",
                    columns,
                    example = code(format!("{card}; {card}")),
                    gap = code("?")
                )
            }
            Some((_, Shape::Article)) => msg!(
                "exercise-type-article",
                example = code(self.sample_article())
            ),
            _ => msg!("exercise-type-plain"),
        }
    }

    /// One that shows how they are spelt.
    fn sample_article(&self) -> &'static str {
        let article = self.subject.article("C1", self.edition.unwrap_or_default());
        article.map_or("1.1", |article| article.number)
    }
}

/// Reads a reply in its short form, or as an answer file has it.
pub(crate) fn read_cell(text: &str, paper: &[Exercise], number: usize) -> Result<Record, Fault> {
    let asked = Asked::of(paper, number).ok_or_else(|| fault!("input-no-question", number))?;
    let is_dash = is_none(text) && !text.contains(char::is_alphanumeric);
    if is_dash || text == "?" {
        return Ok(Record::default());
    }
    if is_date(text) && !asked.is_in_words() {
        return Err(fault!("exercise-cell-date", text = quoted(text)));
    }
    let mut reader = Reader::new(text.to_owned());
    let reply = asked.reply(&mut reader, &written_lines(text));
    let short = reader.conclude(Some(reply)).map(|read| read.value);
    let in_full = || {
        let yaml = format!(
            "answers:\n  {number}:\n    {}",
            text.replace('\n', "\n    ")
        );
        let mut read = read_answer(yaml.as_bytes(), paper)
            .ok()
            .filter(|read| read.warnings.is_empty())?;
        read.value
            .numbered
            .remove(&number)
            .filter(|reply| asked.takes(reply))
    };
    short.or_else(|faults| {
        let fault = faults
            .into_iter()
            .next()
            .unwrap_or_else(|| fault!("input-empty"));
        asked.half(text).or_else(in_full).ok_or(Fault {
            place: None,
            ..fault
        })
    })
}

/// A spreadsheet makes a date of `3-5`, and writes it as `2026-03-05`, `3/5/2026` or `05-Mar`.
fn is_date(text: &str) -> bool {
    let parts = Vec::from_iter(text.split(['-', '/']));
    let is_number =
        |part: &&str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month = |part: &&str| {
        part.len() == 3
            && crate::formats::notation::spellings("months")
                .any(|own| own.starts_with(&part.to_lowercase()))
    };
    match parts.len() {
        2 => parts.iter().any(is_month) && parts.iter().any(is_number),
        3 => parts.iter().all(is_number) && parts.iter().any(|part| part.len() == 4),
        _ => false,
    }
}
