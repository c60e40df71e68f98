//! The examiner's own marks: a sheet with a student, a question, the marks and a reason in each row.

use std::collections::HashSet;

use super::class::Class;
use super::columns::{Column, Columns};
use super::examiner::Examiner;
use super::names::is_same_name;
use super::script::Script;
use crate::document::{Table, Text, code};
use crate::formats::notation::whole_number;
use crate::formats::{Fault, Sheet, SheetRow, fault, find_sheet, quoted};

pub(crate) struct Rulings {
    pub file: String,
    sheet: Sheet<Columns>,
}

impl Rulings {
    pub fn read(file: &str, bytes: &[u8]) -> Result<Rulings, Vec<Fault>> {
        let sheet = find_sheet(bytes, |titles| {
            Columns::of(titles).filter(Columns::are_rulings)
        })?;
        Ok(Rulings::new(
            file,
            sheet.ok_or_else(|| vec![fault!("grade-not-rulings")])?,
        ))
    }

    pub(super) fn new(file: &str, sheet: Sheet<Columns>) -> Rulings {
        Rulings {
            file: file.to_owned(),
            sheet,
        }
    }

    /// Changes the marks of a class. With `may_stray`, a row that does not fit this class is only
    /// warned of; otherwise it is refused, lest an appeal be lost.
    pub fn apply(
        self,
        class: &mut Class,
        examiner: &Examiner,
        may_stray: bool,
    ) -> Result<(), Vec<Fault>> {
        let Sheet {
            mut reader,
            header,
            titles,
            rows,
        } = self.sheet;
        let is_used = |own| !matches!(own, Column::Reply(_) | Column::MarksOf(_));
        header.report(&mut reader, &titles, &rows, is_used);
        let mut seen = HashSet::new();
        for row in &rows {
            match rule(&header, row, class, examiner, &mut seen) {
                Err(fault) if may_stray => reader.warn(&row.span, fault),
                Err(fault) => reader.fault(&row.span, fault),
                Ok(()) => {}
            }
        }
        let warnings = reader.conclude(Some(()))?.warnings.into_iter();
        class
            .warnings
            .extend(warnings.map(|warning| (self.file.clone(), warning)));
        Ok(())
    }
}

/// `seen` has the scripts and questions of the rows before this one.
fn rule(
    header: &Columns,
    row: &SheetRow,
    class: &mut Class,
    examiner: &Examiner,
    seen: &mut HashSet<(usize, Option<usize>)>,
) -> Result<(), Fault> {
    let cell = |column| header.cell(row, column);
    let who = header
        .student(row)
        .or(cell(Column::Paper).map(str::to_owned))
        .unwrap_or_default();
    let places = meant(&class.scripts, &who)?;
    let number = cell(Column::Question).map(|text| {
        let digits = text.trim_start_matches(|c: char| c.is_alphabetic() || c == ' ');
        whole_number(digits)
            .map(|own| own as usize)
            .ok_or_else(|| fault!("grade-ruling-number", text = quoted(text)))
    });
    // In a file typed by hand, a comma inside the reason starts another cell.
    let surplus = (header.width()..row.cells.len()).filter_map(|place| row.cell(place));
    let reason = Vec::from_iter(cell(Column::Reason).into_iter().chain(surplus)).join(", ");
    let (number, reason) = (
        number.transpose()?,
        Some(reason.as_str()).filter(|own| !own.is_empty()),
    );
    for place in places {
        let script = &mut class.scripts[place];
        let marked = script.marked().cloned().or_else(|| examiner.unread(script));
        let mut marked =
            marked.ok_or_else(|| fault!("grade-ruling-unmarked", name = quoted(&who)))?;
        let number =
            number.or((marked.questions.len() == 1 && cell(Column::Marks).is_some()).then_some(1));
        if !seen.insert((place, number)) {
            return Err(fault!("grade-ruling-twice", name = quoted(&who)));
        }
        match (number, cell(Column::Marks), reason) {
            (Some(number), marks, _) => {
                marked.overrule(number, marks.unwrap_or_default(), reason)?
            }
            (None, None, Some(reason)) => marked.confirmation = Some(reason.to_owned()),
            (None, ..) => return Err(fault!("grade-ruling-number", text = quoted(""))),
        }
        script.outcome = Ok(marked);
    }
    Ok(())
}

/// The scripts of the student who goes by this name, paper or file. They must have the same marks.
fn meant(scripts: &[Script], who: &str) -> Result<Vec<usize>, Fault> {
    let keys: [fn(&Script) -> Option<String>; 3] = [
        |own| Some(own.name()),
        |own| own.paper_id.clone(),
        |own| Some(own.file.clone()),
    ];
    let having = |key: &fn(&Script) -> Option<String>| {
        let has_it =
            |place: &usize| key(&scripts[*place]).is_some_and(|own| is_same_name(&own, who));
        Some(Vec::from_iter((0..scripts.len()).filter(has_it))).filter(|all| !all.is_empty())
    };
    let places = keys
        .iter()
        .find_map(having)
        .ok_or_else(|| fault!("grade-ruling-student", name = quoted(who)))?;
    let sameness = |place: usize| {
        (
            scripts[place].student.is_some(),
            scripts[place].marked().map(|own| own.marks),
        )
    };
    match places[1..]
        .iter()
        .all(|&place| sameness(place).0 && sameness(place) == sameness(places[0]))
    {
        true => Ok(places),
        false => Err(fault!("grade-ruling-several", name = quoted(who))),
    }
}

impl Class {
    /// Every ruling that is in force, as a sheet that gives them again.
    pub fn rulings(&self) -> Table {
        let mut rows = Vec::new();
        for script in self.scripts.iter().filter(|script| !script.is_repeat) {
            let Some(marked) = script.marked() else {
                continue;
            };
            let words = |text: &Option<String>| Text::Plain(text.clone().unwrap_or_default());
            let row = |question, marks, reason| {
                vec![Text::Plain(script.name()), question, marks, words(reason)]
            };
            for question in &marked.questions {
                let ruling = question.ruling.iter();
                rows.extend(ruling.map(|own| {
                    row(
                        question.posed.number.into(),
                        question.marks.into(),
                        &own.reason,
                    )
                }));
            }
            rows.extend(
                marked
                    .confirmation
                    .is_some()
                    .then(|| row(Text::EMPTY, Text::EMPTY, &marked.confirmation)),
            );
        }
        Table::new(["student", "question", "marks", "reason"].map(code), rows)
    }
}
