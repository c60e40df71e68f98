//! One exercise: its page, and what the page asks for.

mod answer;
mod cards;
mod help;
mod page;
mod questions;
mod verdict;

use super::{Outcome, Refusal, Visit, limits, upload};
use crate::course::Entry;
use crate::exercise::{Answer, Exercise, Question, read_exercise, write_answer};
use crate::formats::{Fault, round_fault};
use crate::tournament::Position;

pub(super) use help::traced;

use super::layout::download;

/// What an exercise is called in a message when it came without the name of a file.
const FILE_NAME: &str = "exercise.yaml";

/// Where an exercise comes from. Any but the course's travels with each request.
pub(super) enum Origin {
    Course(Entry),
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
    exercise: Exercise,
    origin: Origin,
    /// For each question, the position before its round.
    positions: Vec<Position>,
}

/// One question of a sitting.
#[derive(Clone, Copy)]
struct Asked<'a> {
    /// Counted from 1.
    number: usize,
    question: &'a Question,
    position: &'a Position,
}

pub(super) fn of_course(visit: &Visit) -> Outcome {
    let entry = Entry::find(visit.segment(1)).ok_or_else(Refusal::not_found)?;
    let exercise = entry.exercise().ok_or_else(Refusal::failed)?;
    Sitting::new(visit, exercise, Origin::Course(entry))?.respond()
}

pub(super) fn carried(visit: &Visit) -> Outcome {
    let (files, options) = (upload::files(visit, "exercise")?, upload::options(visit)?);
    let read = files[0].read(|bytes| read_exercise(bytes, options))?;
    limits::check_exercise(&read.value)?;
    Sitting::new(visit, read.value, Origin::File(read.warnings))?.respond()
}

impl<'a> Sitting<'a> {
    pub fn new(visit: &'a Visit, mut exercise: Exercise, origin: Origin) -> Result<Self, Refusal> {
        let next = exercise.tournament.next_round();
        if (exercise.asked().iter()).all(|question| exercise.round_of(question) < next) {
            exercise.tournament.infer_total_rounds();
        }
        let position = |question| {
            let round = exercise.round_of(question);
            (exercise.tournament.position_before(round))
                .map_err(|why| faulty(round_fault(&why, round, None)))
        };
        let positions = exercise
            .asked()
            .iter()
            .map(position)
            .collect::<Result<_, _>>()?;
        Ok(Sitting {
            visit,
            exercise,
            origin,
            positions,
        })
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
        let questions = self.exercise.asked().iter().zip(&self.positions);
        (questions.zip(1..)).map(|((question, position), number)| Asked {
            number,
            question,
            position,
        })
    }

    fn answer_file(&self, answer: &Answer) -> axum::response::Response {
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

fn unmarkable(why: crate::grade::Unmarkable) -> Refusal {
    Refusal::unmarkable(FILE_NAME, why)
}

/// Letters and digits, with dashes between the words.
fn file_stem(text: &str) -> String {
    let text: String = text.chars().take(40).collect();
    let words = text.split(|c: char| !c.is_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("-")
}
