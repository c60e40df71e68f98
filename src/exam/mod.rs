//! From a blueprint to a different paper for each student, with its key.
//!
//! A later round would print the answer to an earlier one, and one round seldom turns on several
//! rare rules. So each question of a paper has a setting of its own.

mod answer_forms;
mod blueprint;
mod dealing;
mod key;
mod mock;
mod paper_pages;
mod papers;
mod search;
mod setting;

use crate::document::{Block, Document, Section, Table, Text, code, msg};
use crate::exercise::{answer_template, entry_header};
use crate::render::{Format, Language, render, spreadsheet};
use crate::subject::Unsolvable;
use answer_forms::answer_sheet;
use paper_pages::pages;
use papers::{ExamPaper, padded};

pub(crate) use blueprint::{Blueprint, read_blueprint};
#[cfg(feature = "cli")]
pub(crate) use mock::WHOLE_EXAM;
pub(crate) use mock::mock_paper;
pub(crate) use papers::Exam;
pub(crate) use search::Job;
pub(crate) use setting::set_exam;

/// The folder of what the students get, and that of what they must not see.
pub(crate) const HANDOUT: &str = "handout";
pub(crate) const INSTRUCTOR: &str = "instructor";

pub(crate) const ALL_PAPERS: &str = "all-papers.html";
pub(crate) const ANSWER_SHEETS: &str = "answer-sheets.html";
pub(crate) const KEY: &str = "key.html";
pub(crate) const ENTRY_WORKBOOK: &str = "answers.xlsx";

/// A file's place in the exam's folder, with `/` between the parts, and its contents.
pub(crate) type File = crate::formats::archive::Packed;

impl Exam {
    /// Every paper, every answer sheet, and the key.
    pub fn printouts(&self) -> Result<[Vec<Block>; 3], Unsolvable> {
        Ok([
            self.papers
                .iter()
                .flat_map(|paper| pages(self, paper))
                .collect(),
            self.papers
                .iter()
                .map(|paper| answer_sheet(self, paper))
                .collect(),
            vec![Block::Section(key::overview(self)?)],
        ])
    }

    /// The files that are about all the papers.
    pub fn shared_files(&self, language: Language) -> Result<Vec<File>, Unsolvable> {
        let [papers, sheets, key] = self.printouts()?;
        let entry = self.entry_sheet();
        let unwritten = |error: std::io::Error| {
            let error = Text::Plain(error.to_string());
            Unsolvable(Section::titled(msg!("common-write-other", error)).into())
        };
        let csv = spreadsheet::csv(&entry, language).map_err(unwritten)?;
        let workbook = spreadsheet::xlsx(&[(msg!("exam-key-answers").into(), entry)], language);
        Ok(vec![
            (format!("{HANDOUT}/{ALL_PAPERS}"), page(papers, language)),
            (format!("{HANDOUT}/{ANSWER_SHEETS}"), page(sheets, language)),
            (format!("{INSTRUCTOR}/{KEY}"), page(key, language)),
            (
                format!("{INSTRUCTOR}/{ENTRY_WORKBOOK}"),
                workbook.map_err(unwritten)?,
            ),
            (format!("{INSTRUCTOR}/answers.csv"), csv),
        ])
    }

    pub fn files_of(&self, paper: &ExamPaper, language: Language) -> Result<Vec<File>, Unsolvable> {
        let id = &paper.id;
        let mut files = vec![
            (
                format!("{HANDOUT}/{id}.html"),
                page(pages(self, paper), language),
            ),
            (
                format!("{INSTRUCTOR}/keys/{id}.html"),
                page(key::worked(self, paper)?, language),
            ),
        ];
        files.extend(paper.exercises.first().map(|first| {
            let blank = answer_template(first, paper.questions(), language);
            (format!("{HANDOUT}/{}", paper.answer_file()), blank.into())
        }));
        let mut number = 1;
        for exercise in &paper.exercises {
            let name = format!(
                "{INSTRUCTOR}/papers/{id}-{}.yaml",
                padded(number, paper.parts.len())
            );
            files.push((name, exercise.to_yaml().into()));
            number += exercise.questions.len();
        }
        Ok(files)
    }

    /// A row for each paper, for the examiner to fill in.
    fn entry_sheet(&self) -> Table {
        let header = entry_header(self.parts().iter().map(|part| &part.posed));
        let row = |paper: &ExamPaper| {
            let mut row = vec![
                Text::Plain(paper.student.clone().unwrap_or_default()),
                code(&paper.id),
            ];
            row.resize(header.len(), Text::EMPTY);
            row
        };
        let rows = Vec::from_iter(self.papers.iter().map(row));
        Table::new(header, rows)
    }
}

fn page(document: impl Into<Document>, language: Language) -> Vec<u8> {
    render(&document.into(), Format::Html, language).into()
}
