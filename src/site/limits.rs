//! What one request may cost.

use crate::subjects::SubjectId;
use std::time::Duration;

use super::Refusal;
use crate::document::msg;
use crate::exercise::Exercise;
use crate::tournament::Tournament;

pub(super) const KILOBYTE: usize = 1_000;
/// An answer, with the exercise that travels beside it.
pub(super) const ANSWER_BYTES: usize = 250 * KILOBYTE;
/// The files of a class, or a tournament.
pub(super) const UPLOAD_BYTES: usize = 8_000 * KILOBYTE;
pub(super) const MOST_FILES: usize = 1_000;
pub const MOST_FIELDS: usize = 5_000;

const EXERCISE_PLAYERS: usize = 100;
const EXERCISE_QUESTIONS: usize = 20;
const ARTICLE_PLAYERS: usize = 200;
const TOURNAMENT_PLAYERS: usize = 1_000;
const MOST_ROUNDS: usize = 30;

/// From a request's arrival to its response.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Requests of one weight, which should wait only for each other.
#[derive(Clone, Copy)]
pub enum Lane {
    /// Whatever needs only the program's own data, so is always quick.
    Pages,
    /// Answers to an exercise that comes with the request.
    Exercises,
    Searches,
    Uploads,
}

impl Lane {
    pub fn most_bytes(self) -> usize {
        match self {
            Lane::Uploads => UPLOAD_BYTES,
            _ => ANSWER_BYTES,
        }
    }
}

pub(super) fn check_exercise(exercise: &Exercise) -> Result<(), Refusal> {
    // The instructor's own questions have nothing to solve.
    if exercise.subject != SubjectId::Own && exercise.asked().len() > EXERCISE_QUESTIONS {
        let reason = msg!("web-refused-questions", most = EXERCISE_QUESTIONS);
        return Err(Refusal::too_large(reason));
    }
    check_size(exercise.setting.size(), EXERCISE_PLAYERS)
}

pub(super) fn check_tournament(tournament: &Tournament) -> Result<(), Refusal> {
    check_size(tournament.size(), TOURNAMENT_PLAYERS)
}

pub(super) fn check_article(tournament: &Tournament) -> Result<(), Refusal> {
    check_size(tournament.size(), ARTICLE_PLAYERS)
}

fn check_size((players, rounds): (usize, usize), most_players: usize) -> Result<(), Refusal> {
    let reason = match players {
        count if count > most_players => {
            msg!("web-refused-players", count, most = most_players)
        }
        _ if rounds > MOST_ROUNDS => {
            msg!("web-refused-rounds", most = MOST_ROUNDS)
        }
        _ => return Ok(()),
    };
    Err(Refusal::too_large(reason))
}
