//! From a blueprint to a different paper for each student, with its key.
//!
//! A later round would print the answer to an earlier one, and one round seldom turns on several
//! rare rules. So each question of a paper has a tournament of its own.

mod blueprint;
mod key;
mod setting;
mod sheet;

use std::path::PathBuf;

pub(crate) use blueprint::read_blueprint;
use blueprint::{Blueprint, Given};
pub(crate) use setting::{Job, set_exam};

use crate::document::{Block, Document, Message, Text, msg};
use crate::exercise::{Exercise, Marks, Question, Task, answer_template};
use crate::render::{Format, Language, render};
use crate::subjects::pairing::generate::Topic;
use crate::subjects::pairing::trace::Trace;
use crate::tournament::Edition;

/// The folder of what the students get, and that of what they must not see.
pub(crate) const HANDOUT: &str = "handout";
pub(crate) const INSTRUCTOR: &str = "instructor";

pub(crate) struct Exam {
    pub title: String,
    edition: Edition,
    seed: u64,
    pub papers: Vec<Paper>,
}

pub(crate) struct Paper {
    /// Its number and a code for the exam. Files are named by this, never by the student.
    pub id: String,
    pub student: Option<String>,
    parts: Vec<Part>,
}

/// One question with its own tournament.
struct Part {
    topic: Topic,
    given: Given,
    exercise: Exercise,
    question: Question,
    trace: Trace,
}

/// A file's place in the exam's folder, and its contents.
pub(crate) type File = (PathBuf, String);

impl Exam {
    /// How many papers, questions and marks it has, and its seed.
    pub fn outline(&self) -> Message {
        let first = self.papers.first();
        msg!(
            "exam-outline",
            papers = self.papers.len(),
            questions = first.map_or(0, |paper| paper.parts.len()),
            marks = first.map_or(Marks::ZERO, Paper::out_of),
            edition = self.edition,
            seed = Text::Code(self.seed.to_string()),
        )
    }

    /// The files that are about all the papers.
    pub fn shared_files(&self, language: Language) -> Vec<File> {
        let sheets: Vec<_> = (self.papers.iter().map(|p| sheet::sheet(self, p).blocks)).collect();
        let stack = Document::from(sheets.join(&Block::PageBreak));
        vec![
            (
                path(&[HANDOUT, "all-papers.html"]),
                render(&stack, Format::Html, language),
            ),
            (
                path(&[INSTRUCTOR, "key.html"]),
                render(&key::overview(self), Format::Html, language),
            ),
        ]
    }

    pub fn files_of(&self, paper: &Paper, language: Language) -> Vec<File> {
        let id = &paper.id;
        let page = |document: Document| render(&document, Format::Html, language);
        let mut files = vec![
            (
                path(&[HANDOUT, &format!("{id}.html")]),
                page(sheet::sheet(self, paper)),
            ),
            (
                path(&[HANDOUT, &paper.answer_file()]),
                paper.template(language),
            ),
            (
                path(&[INSTRUCTOR, "keys", &format!("{id}.html")]),
                page(key::worked(self, paper)),
            ),
        ];
        for (part, number) in paper.parts.iter().zip(1..) {
            let name = format!("{id}-{}.yaml", padded(number, paper.parts.len()));
            files.push((
                path(&[INSTRUCTOR, "papers", &name]),
                part.exercise.to_yaml(),
            ));
        }
        files
    }

    /// The questions, by number, on which some students share a position.
    pub fn repeated_questions(&self) -> Vec<usize> {
        let count = self.papers.first().map_or(0, |paper| paper.parts.len());
        let is_repeated = |&place: &usize| {
            let parts = self
                .papers
                .iter()
                .filter_map(|paper| paper.parts.get(place));
            let positions: Vec<_> = parts.map(|part| part.trace.position()).collect();
            (0..positions.len()).any(|at| positions[..at].contains(&positions[at]))
        };
        (0..count)
            .filter(is_repeated)
            .map(|place| place + 1)
            .collect()
    }
}

impl Paper {
    pub fn out_of(&self) -> Marks {
        self.parts.iter().map(Part::marks).sum()
    }

    fn answer_file(&self) -> String {
        format!("{}.answer.yaml", self.id)
    }

    /// One blank answer for all the parts, numbered as the sheet is.
    fn template(&self, language: Language) -> String {
        let Some(first) = self.parts.first() else {
            return String::new();
        };
        let whole = Exercise {
            questions: self.parts.iter().map(Part::spelt_out).collect(),
            ..first.exercise.clone()
        };
        answer_template(&whole, language)
    }
}

impl Part {
    fn marks(&self) -> Marks {
        (self.question).out_of(&self.exercise.rubric, self.trace.position())
    }

    /// The question in a form that needs no tournament to be understood.
    fn spelt_out(&self) -> Question {
        let position = self.trace.position();
        let mut question = self.question.clone();
        question.round = Some(position.round);
        if let Task::Cards { players, .. } = &mut question.task {
            let present = position.players.iter().filter(|standing| standing.present);
            *players = present.map(|standing| standing.player).collect();
        }
        question
    }
}

fn path(parts: &[&str]) -> PathBuf {
    parts.iter().collect()
}

/// With as many digits as `last` has, so that names sort as numbers do.
fn padded(number: usize, last: usize) -> String {
    format!("{number:0width$}", width = last.to_string().len())
}
