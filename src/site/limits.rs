//! What one request may cost, and the lanes that keep slow work out of the way of quick work.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::Response;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::submission::Submission;
use super::{Outcome, Refusal, Visit};
use crate::document::{Text, msg};
use crate::exercise::Exercise;
use crate::render::Language;
use crate::tournament::Tournament;

pub(super) const KILOBYTE: usize = 1_000;
/// An answer, with the exercise that travels beside it.
pub(super) const ANSWER_BYTES: usize = 250 * KILOBYTE;
/// The files of a class, or a tournament.
pub(super) const UPLOAD_BYTES: usize = 8_000 * KILOBYTE;
pub(super) const MOST_FILES: usize = 1_000;
pub(super) const MOST_FIELDS: usize = 5_000;

const EXERCISE_PLAYERS: usize = 100;
const EXERCISE_QUESTIONS: usize = 20;
const ARTICLE_PLAYERS: usize = 200;
const TOURNAMENT_PLAYERS: usize = 1_000;
const MOST_ROUNDS: usize = 30;

/// From a request's arrival to its response.
pub(super) const PATIENCE: Duration = Duration::from_secs(60);

/// Requests of one weight. They wait only for each other.
pub(super) struct Lane {
    /// One for each request that is arriving, waiting or being worked on.
    places: Arc<Semaphore>,
    threads: Arc<Semaphore>,
    most_bytes: usize,
}

impl Lane {
    /// Whatever needs only the program's own data, so is always quick.
    pub fn for_pages() -> Arc<Lane> {
        Lane::new(2_000, 4, ANSWER_BYTES)
    }

    /// Answers to an exercise that comes with the request.
    pub fn for_exercises() -> Arc<Lane> {
        Lane::new(500, 8, ANSWER_BYTES)
    }

    pub fn for_searches() -> Arc<Lane> {
        Lane::new(200, 4, ANSWER_BYTES)
    }

    pub fn for_uploads() -> Arc<Lane> {
        Lane::new(16, 4, UPLOAD_BYTES)
    }

    fn new(places: usize, threads: usize, most_bytes: usize) -> Arc<Lane> {
        Arc::new(Lane {
            places: Arc::new(Semaphore::new(places)),
            threads: Arc::new(Semaphore::new(threads)),
            most_bytes,
        })
    }

    pub async fn serve(
        self: Arc<Lane>,
        route: fn(&Visit) -> Outcome,
        request: Request,
        usual: Language,
    ) -> Response {
        let visit = Visit::new(request.uri(), usual);
        let outcome = timeout(PATIENCE, self.work(route, visit.clone(), request)).await;
        (outcome.unwrap_or_else(|_| Err(too_slow()))).unwrap_or_else(|why| why.page(&visit))
    }

    async fn work(
        &self,
        route: fn(&Visit) -> Outcome,
        mut visit: Visit,
        request: Request,
    ) -> Outcome {
        let busy = || Refusal::new(StatusCode::SERVICE_UNAVAILABLE, msg!("web-refused-busy"));
        let place = (self.places.clone().try_acquire_owned()).map_err(|_| busy())?;
        visit.form = Submission::read(request, self.most_bytes).await?;
        let thread = (self.threads.clone().acquire_owned().await).map_err(|_| busy())?;
        // The permits go with the work, which goes on even when nobody waits for it any longer.
        let work = tokio::task::spawn_blocking(move || {
            let _held = (place, thread);
            route(&visit)
        });
        work.await.unwrap_or_else(|_| Err(Refusal::failed()))
    }
}

pub(super) fn too_slow() -> Refusal {
    let seconds = Text::Number(PATIENCE.as_secs().cast_signed());
    let reason = msg!("web-refused-slow", seconds = seconds);
    Refusal::new(StatusCode::SERVICE_UNAVAILABLE, reason)
}

pub(super) fn check_exercise(exercise: &Exercise) -> Result<(), Refusal> {
    if exercise.asked().len() > EXERCISE_QUESTIONS {
        let reason = msg!("web-refused-questions", most = EXERCISE_QUESTIONS);
        return Err(Refusal::too_large(reason));
    }
    check_size(&exercise.tournament, EXERCISE_PLAYERS)
}

pub(super) fn check_tournament(tournament: &Tournament) -> Result<(), Refusal> {
    check_size(tournament, TOURNAMENT_PLAYERS)
}

pub(super) fn check_article(tournament: &Tournament) -> Result<(), Refusal> {
    check_size(tournament, ARTICLE_PLAYERS)
}

fn check_size(tournament: &Tournament, most_players: usize) -> Result<(), Refusal> {
    let reason = match tournament.draft().players.len() {
        count if count > most_players => {
            msg!("web-refused-players", count = count, most = most_players)
        }
        _ if tournament.next_round().index() > MOST_ROUNDS => {
            msg!("web-refused-rounds", most = MOST_ROUNDS)
        }
        _ => return Ok(()),
    };
    Err(Refusal::too_large(reason))
}
