//! From a blueprint to a different paper for each student, with its key.
//!
//! A later round would print the answer to an earlier one, and one round seldom turns on several
//! rare rules. So each question of a paper has a setting of its own.

mod blueprint;
mod key;
mod papers;
mod setting;
mod sheet;

use std::path::PathBuf;

pub(crate) use blueprint::read_blueprint;
pub(crate) use papers::Exam;
pub(crate) use setting::{Job, set_exam};

use crate::document::{Block, Document};
use crate::exercise::answer_template;
use crate::render::{Format, Language, render};
use crate::subject::Unsolvable;
use papers::{ExamPaper, padded};

/// The folder of what the students get, and that of what they must not see.
pub(crate) const HANDOUT: &str = "handout";
pub(crate) const INSTRUCTOR: &str = "instructor";

/// A file's place in the exam's folder, and its contents.
pub(crate) type File = (PathBuf, String);

impl Exam {
    /// The files that are about all the papers.
    pub fn shared_files(&self, language: Language) -> Result<Vec<File>, Unsolvable> {
        let sheets = Vec::from_iter(
            self.papers
                .iter()
                .map(|p| vec![Block::Section(sheet::sheet(self, p))]),
        );
        Ok(vec![
            page(
                &[HANDOUT, "all-papers.html"],
                sheets.join(&Block::PageBreak),
                language,
            ),
            page(&[INSTRUCTOR, "key.html"], key::overview(self)?, language),
        ])
    }

    pub fn files_of(&self, paper: &ExamPaper, language: Language) -> Result<Vec<File>, Unsolvable> {
        let (id, parts) = (&paper.id, &paper.parts);
        let mut files = vec![
            page(
                &[HANDOUT, &format!("{id}.html")],
                sheet::sheet(self, paper),
                language,
            ),
            page(
                &[INSTRUCTOR, "keys", &format!("{id}.html")],
                key::worked(self, paper)?,
                language,
            ),
        ];
        files.extend(parts.first().map(|first| {
            let blank = answer_template(
                &first.exercise,
                parts.iter().map(|part| &part.posed),
                language,
            );
            ([HANDOUT, &paper.answer_file()].iter().collect(), blank)
        }));
        for part in parts {
            let name = format!("{id}-{}.yaml", padded(part.posed.number, parts.len()));
            files.push((
                [INSTRUCTOR, "papers", &name].iter().collect(),
                part.exercise.to_yaml(),
            ));
        }
        Ok(files)
    }
}

fn page(path: &[&str], document: impl Into<Document>, language: Language) -> File {
    (
        path.iter().collect(),
        render(&document.into(), Format::Html, language),
    )
}
