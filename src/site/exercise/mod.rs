//! One exercise: its page, and what the page asks for.

mod answer;
mod cards;
mod guide;
mod help;
mod inputs;
mod page;
mod picker;
pub(super) mod sharing;
mod verdict;
mod working;

use std::sync::{LazyLock, OnceLock};

use super::layout::download;
use super::{PageResult, Refusal, Response, Visit, limits, upload};
use crate::course::{BuiltIn, built_in};
use crate::exercise::{Answer, Exercise, Posed, read_exercise, write_answer};
use crate::formats::Fault;
use crate::marking::file_stem;
use crate::subject::Unmarkable;
use guide::Move;

/// What an exercise is called in a message when it came without the name of a file.
const FILE_NAME: &str = "exercise.yaml";

/// Where an exercise comes from. Any but the course's travels with each request.
pub(super) enum Origin {
    Course(&'static BuiltIn),
    /// With the address of another of its kind.
    Fresh {
        another: String,
    },
    /// With what had to be assumed in reading it.
    File(Vec<Fault>),
}

/// An exercise as one request sees it.
pub(super) struct ExercisePage<'a> {
    visit: &'a Visit,
    exercise: &'a Exercise,
    posed: Vec<Posed>,
    origin: Origin,
}

pub(super) fn of_course(visit: &Visit) -> PageResult {
    // The course never changes, so a whole class shares one solution of each of its rounds.
    static COURSE: LazyLock<Vec<(BuiltIn, OnceLock<Option<Exercise>>)>> =
        LazyLock::new(|| built_in().map(|entry| (entry, OnceLock::new())).collect());
    let found = COURSE
        .iter()
        .find(|(entry, _)| entry.id.eq_ignore_ascii_case(visit.segment(1)));
    let (entry, exercise) = found.ok_or_else(Refusal::not_found)?;
    let exercise = exercise
        .get_or_init(|| entry.exercise())
        .as_ref()
        .ok_or_else(Refusal::failed)?;
    ExercisePage::new(visit, exercise, Origin::Course(entry))?.respond()
}

pub(super) fn carried(visit: &Visit) -> PageResult {
    let (files, options) = (upload::files(visit, "exercise")?, upload::options(visit)?);
    let read = files[0].read(|bytes| read_exercise(bytes, options))?;
    limits::check_exercise(&read.value)?;
    ExercisePage::new(visit, &read.value, Origin::File(read.warnings))?.respond()
}

impl<'a> ExercisePage<'a> {
    pub fn new(visit: &'a Visit, exercise: &'a Exercise, origin: Origin) -> Result<Self, Refusal> {
        let posed = exercise.pose().map_err(unmarkable)?;
        Ok(ExercisePage {
            visit,
            exercise,
            posed,
            origin,
        })
    }

    fn has_one_question(&self) -> bool {
        self.posed.len() == 1
    }

    fn respond(&self) -> PageResult {
        match self.visit.form.text("action") {
            None => self.page(),
            Some("check") => self.verdict(),
            Some("read") => self.reading(),
            Some("guide") => self.guided(Move::Open),
            Some("guide-reply") => self.guided(Move::Reply),
            Some("guide-show") => self.guided(Move::Show),
            Some("hint") => self.hints(),
            Some("solution") => self.solution(),
            Some("why-not") => self.why_not(),
            Some("answer") => Ok(self.answer_file(&self.answer()?)),
            Some("exercise") => Ok(download(&self.file_name(""), self.exercise.to_yaml())),
            Some("text") => self.answer_text(),
            Some("statement") => self.printable(false),
            Some("key") => self.printable(true),
            Some(_) => Err(Refusal::garbled()),
        }
    }

    fn answer_file(&self, answer: &Answer) -> Response {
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

fn unmarkable(why: impl Into<Unmarkable>) -> Refusal {
    Refusal::unmarkable(FILE_NAME, why)
}
