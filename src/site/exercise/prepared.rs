//! An exercise with all that can be worked out before any answer is seen.

use std::sync::{LazyLock, OnceLock};

use super::faulty;
use crate::course::{Entry, entries};
use crate::exercise::Exercise;
use crate::formats::round_fault;
use crate::site::Refusal;
use crate::subjects::pairing::engine;
use crate::subjects::pairing::explain::unpairable_document;
use crate::subjects::pairing::grade::Paper;
use crate::subjects::pairing::trace::Trace;
use crate::tournament::Position;

/// The course never changes, so a whole class shares one pairing of each of its rounds.
static COURSE: LazyLock<Vec<(Entry, OnceLock<Option<Prepared>>)>> =
    LazyLock::new(|| entries().map(|entry| (entry, OnceLock::new())).collect());

pub(in crate::site) struct Prepared {
    pub(super) paper: Paper,
    /// One for each question.
    pub(super) rounds: Vec<RoundAsked>,
}

pub(super) struct RoundAsked {
    pub position: Position,
    trace: OnceLock<Result<Trace, Refusal>>,
}

impl Prepared {
    pub fn new(mut exercise: Exercise) -> Result<Prepared, Refusal> {
        let next = exercise.tournament.next_round();
        if (exercise.asked().iter()).all(|question| exercise.round_of(question) < next) {
            exercise.tournament.infer_total_rounds();
        }
        let mut rounds = Vec::new();
        for round in exercise
            .asked()
            .iter()
            .map(|asked| exercise.round_of(asked))
        {
            let position = exercise.tournament.position_before(round);
            rounds.push(RoundAsked {
                position: position.map_err(|why| faulty(round_fault(&why, round, None)))?,
                trace: OnceLock::new(),
            });
        }
        let paper = Paper::new(exercise);
        Ok(Prepared { paper, rounds })
    }

    pub(super) fn of_course(id: &str) -> Result<(&'static Entry, &'static Prepared), Refusal> {
        let found = COURSE
            .iter()
            .find(|(entry, _)| entry.id.eq_ignore_ascii_case(id));
        let (entry, prepared) = found.ok_or_else(Refusal::not_found)?;
        let prepared = prepared.get_or_init(|| Prepared::new(entry.exercise()?).ok());
        Ok((entry, prepared.as_ref().ok_or_else(Refusal::failed)?))
    }
}

impl RoundAsked {
    pub fn trace(&self) -> Result<&Trace, Refusal> {
        let trace = self.trace.get_or_init(|| traced(&self.position));
        trace.as_ref().map_err(Refusal::clone)
    }
}

pub(in crate::site) fn traced(position: &Position) -> Result<Trace, Refusal> {
    engine::trace(position)
        .map_err(|stuck| Refusal::bad_input(unpairable_document(position, &stuck.dead_end)))
}
