//! One exercise: its page, and what the page asks for.

mod answer;
mod cards;
mod help;
mod page;
mod prepared;
mod questions;
mod verdict;

pub(super) use prepared::{Prepared, traced};

use super::layout::download;
use super::{Outcome, Refusal, Visit, limits, upload};
use crate::course::Entry;
use crate::exercise::{Answer, Exercise, Question, read_exercise, write_answer};
use crate::formats::Fault;
use crate::tournament::Position;
use prepared::RoundAsked;

/// What an exercise is called in a message when it came without the name of a file.
const FILE_NAME: &str = "exercise.yaml";

/// Where an exercise comes from. Any but the course's travels with each request.
pub(super) enum Origin {
    Course(&'static Entry),
    /// With the address of another of its kind.
    Fresh {
        another: String,
    },
    /// With what had to be assumed in reading it.
    File(Vec<Fault>),
}

/// An exercise as one request sees it.
pub(super) struct Sitting<'a> {
    visit: &'a Visit,
    prepared: &'a Prepared,
    exercise: &'a Exercise,
    origin: Origin,
}

/// One question of a sitting.
#[derive(Clone, Copy)]
struct Asked<'a> {
    /// Counted from 1.
    number: usize,
    question: &'a Question,
    position: &'a Position,
    round: &'a RoundAsked,
}

pub(super) fn of_course(visit: &Visit) -> Outcome {
    let (entry, prepared) = Prepared::of_course(visit.segment(1))?;
    Sitting::new(visit, prepared, Origin::Course(entry)).respond()
}

pub(super) fn carried(visit: &Visit) -> Outcome {
    let (files, options) = (upload::files(visit, "exercise")?, upload::options(visit)?);
    let read = files[0].read(|bytes| read_exercise(bytes, options))?;
    limits::check_exercise(&read.value)?;
    Sitting::new(
        visit,
        &Prepared::new(read.value)?,
        Origin::File(read.warnings),
    )
    .respond()
}

impl<'a> Sitting<'a> {
    pub fn new(visit: &'a Visit, prepared: &'a Prepared, origin: Origin) -> Sitting<'a> {
        Sitting {
            visit,
            prepared,
            exercise: prepared.paper.exercise(),
            origin,
        }
    }

    fn has_one_question(&self) -> bool {
        self.prepared.rounds.len() == 1
    }

    fn respond(&self) -> Outcome {
        match self.visit.form.text("action") {
            None => self.page(),
            Some("check") => self.verdict(),
            Some("hint") => self.hints(),
            Some("solution") => self.solution(),
            Some("why-not") => self.why_not(),
            Some("answer") => Ok(self.answer_file(&self.answer()?)),
            Some("exercise") => Ok(download(&self.file_name(""), self.exercise.to_yaml())),
            Some(_) => Err(Refusal::garbled()),
        }
    }

    fn asked(&self) -> impl Iterator<Item = Asked<'_>> {
        let questions = self.exercise.asked().iter().zip(&self.prepared.rounds);
        (questions.zip(1..)).map(|((question, round), number)| Asked {
            number,
            question,
            position: &round.position,
            round,
        })
    }

    fn answer_file(&self, answer: &Answer) -> super::Response {
        let student = answer.student.as_deref().map(file_stem).unwrap_or_default();
        let ending = match student.is_empty() {
            true => ".answer".to_owned(),
            false => format!(".{student}.answer"),
        };
        download(&self.file_name(&ending), write_answer(answer))
    }

    fn file_name(&self, ending: &str) -> String {
        let id = match &self.origin {
            Origin::Course(entry) => Some(entry.id.clone()),
            _ => self.exercise.id.as_deref().map(file_stem),
        };
        let seeded = self.exercise.seed.map(|seed| format!("exercise-{seed}"));
        let stem = id.filter(|id| !id.is_empty()).or(seeded);
        format!("{}{ending}.yaml", stem.as_deref().unwrap_or("exercise"))
    }
}

impl Asked<'_> {
    /// The name of one of its fields in the form.
    fn field(&self, name: &str) -> String {
        format!("q{}-{name}", self.number)
    }
}

fn faulty(fault: Fault) -> Refusal {
    Refusal::faulty(FILE_NAME, &[fault])
}

fn unmarkable(why: crate::subjects::pairing::grade::Unmarkable) -> Refusal {
    Refusal::unmarkable(FILE_NAME, why)
}

/// Letters and digits, with dashes between the words.
fn file_stem(text: &str) -> String {
    let text: String = text.chars().take(40).collect();
    let words = text.split(|c: char| !c.is_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("-")
}
