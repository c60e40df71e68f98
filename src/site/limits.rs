//! What one request may cost.

use crate::subjects::SubjectId;
use std::time::Duration;

use super::Refusal;
use crate::document::msg;
use crate::exercise::Exercise;
use crate::tournament::Tournament;

/// Whether the site runs in its user's own browser, where long work holds up nobody else.
pub(super) const IS_ON_DEVICE: bool = cfg!(target_family = "wasm");

/// For a device, `usize::MAX` leaves only the limits of the commands.
const fn limit(on_server: usize, on_device: usize) -> usize {
    if IS_ON_DEVICE { on_device } else { on_server }
}

pub(super) const KILOBYTE: usize = 1_000;
/// What a browser can hold several copies of.
const DEVICE_BYTES: usize = 200_000 * KILOBYTE;
/// An answer, with the exercise that travels beside it.
pub(super) const ANSWER_BYTES: usize = limit(250 * KILOBYTE, DEVICE_BYTES);
/// An exercise that a link carries.
pub(super) const LINKED_BYTES: usize = 200 * KILOBYTE;
/// The files of a class, or a tournament.
pub(super) const UPLOAD_BYTES: usize = limit(8_000 * KILOBYTE, DEVICE_BYTES);
/// What the ZIP files among them may hold.
pub(super) const UNPACKED_BYTES: usize = limit(4 * UPLOAD_BYTES, DEVICE_BYTES);
const MOST_FILES: usize = limit(1_000, 20_000);
pub const MOST_FIELDS: usize = limit(5_000, 100_000);

/// Drawing the cards, unlike the work behind them, cannot be cancelled.
const EXERCISE_PLAYERS: usize = limit(100, 1_000);
const EXERCISE_QUESTIONS: usize = limit(20, usize::MAX);
const ARTICLE_PLAYERS: usize = limit(200, usize::MAX);
const TOURNAMENT_PLAYERS: usize = limit(1_000, usize::MAX);
const MOST_ROUNDS: usize = limit(30, usize::MAX);

/// From a request's arrival at a server to its response.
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

pub(super) fn check_files(files: usize, fields: usize) -> Result<(), Refusal> {
    if files > MOST_FILES || fields > MOST_FIELDS {
        return Err(Refusal::too_large(msg!(
            "web-refused-files",
            files = MOST_FILES,
            fields = MOST_FIELDS
        )));
    }
    Ok(())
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

/// For a table that grows with the square of a number that was typed.
pub(super) fn check_players(typed: Option<&str>) -> Result<(), Refusal> {
    let players = typed.and_then(crate::formats::notation::count);
    check_size((players.unwrap_or(0).into(), 0), EXERCISE_PLAYERS)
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
