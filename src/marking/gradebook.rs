//! A class as a table with one value in each cell, for a spreadsheet.

use super::class::Class;
use super::paper::Marked;
use super::script::Script;
use crate::document::{Table, Text, msg};
use crate::subject::percentage;

impl Class {
    /// A row for each file. Marks are `Text::Score`s, and nothing else is a number.
    pub fn gradebook(&self) -> Table {
        let questions = self.question_count();
        let mut header: Vec<Text> = vec![msg!("common-student").into()];
        header.extend(self.question_header());
        let rest = [
            msg!("grade-class-total"),
            msg!("grade-class-out-of"),
            msg!("grade-class-percent"),
            msg!("common-result"),
            msg!("grade-class-first"),
            msg!("common-paper"),
            msg!("grade-class-file"),
            msg!("grade-class-notes"),
        ];
        header.extend(rest.map(Text::from));
        let row = |script: &Script| {
            let marked = script.outcome.as_ref().ok();
            let totals =
                marked.map(|m| [m.marks, m.out_of, percentage(m.marks, m.out_of)].map(Text::from));
            let mut row = vec![Text::Plain(script.name())];
            row.extend(script.question_marks(questions));
            row.extend(totals.unwrap_or([Text::EMPTY; 3]));
            row.extend([
                script.result(),
                marked
                    .and_then(Marked::first_mistake)
                    .unwrap_or(Text::EMPTY),
                marked
                    .and_then(|m| m.paper.clone())
                    .map_or(Text::EMPTY, Text::Plain),
                Text::Plain(script.file.clone()),
                Text::Run(script.notes()),
            ]);
            row
        };
        Table::new(header, self.scripts.iter().map(row))
    }

    /// The sheets of a workbook, each with its name.
    pub fn workbook(&self) -> [(Text, Table); 3] {
        [
            (msg!("grade-sheet-marks").into(), self.gradebook()),
            (
                msg!("grade-sheet-missed").into(),
                self.missed_table(usize::MAX),
            ),
            (msg!("exam-key-questions").into(), self.questions_table()),
        ]
    }
}
