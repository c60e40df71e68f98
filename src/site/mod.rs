//! Practice and marking in a browser.
//!
//! [`respond`] makes the same calls as the commands, and lays out the documents that come back. It
//! has no clock, randomness, files or threads, and remembers nothing that a request brings.

mod article;
mod assets;
mod calculate;
mod class;
mod exercise;
mod fresh;
mod home;
mod layout;
mod lesson;
mod limits;
mod make;
mod progress;
mod refusal;
mod review;
mod rules;
mod search;
mod standings;
mod submission;
mod tournament;
mod upload;
mod visit;

use std::sync::Arc;

use crate::document::msg;
pub use limits::{Lane, MOST_FIELDS, PATIENCE};
pub use refusal::Refusal;
pub use submission::PostedField;
use visit::Visit;

#[derive(Clone)]
pub struct Request {
    pub method: String,
    /// With the base, and not decoded.
    pub path: String,
    /// What follows the `?`, not decoded.
    pub query: String,
    pub fields: Vec<PostedField>,
    /// The code of the language for an address that names none.
    pub language: &'static str,
    /// Chooses a fresh exercise where the address does not.
    pub seed: u64,
    /// Long work asks this between its steps.
    pub is_time_up: Arc<dyn Fn() -> bool + Send + Sync>,
    /// Hears how many steps of long work are done, and how many there are.
    pub on_progress: Arc<dyn Fn(usize, usize) + Send + Sync>,
    /// What every address begins with: nothing, `#`, or a path with no `/` at its end.
    pub base: String,
}

impl Request {
    /// Needs no fields, so can be asked before they are read.
    pub fn lane(&self) -> Lane {
        route(self).0
    }

    /// The path from the `/` that follows the base.
    fn own_path(&self) -> Option<&str> {
        let path = self.path.strip_prefix(&self.base)?;
        Some(if path.is_empty() { "/" } else { path })
    }
}

pub struct Response {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

impl Response {
    fn new(content_type: &str, body: impl Into<Vec<u8>>) -> Response {
        Response {
            status: 200,
            headers: vec![("content-type", content_type.to_owned())],
            body: body.into(),
        }
    }

    fn with(mut self, header: &'static str, value: impl Into<String>) -> Response {
        self.headers.push((header, value.into()));
        self
    }
}

type PageResult = Result<Response, Refusal>;
type Route = fn(&Visit) -> PageResult;

pub fn respond(request: Request) -> Response {
    let (_, route) = route(&request);
    let visit = Visit::new(request);
    let outcome = visit.form.check_size().and_then(|()| route(&visit));
    outcome.unwrap_or_else(|why| why.page(&visit))
}

fn route(request: &Request) -> (Lane, Route) {
    let page = |route: Route| (Lane::Pages, route);
    let segments = Vec::from_iter(request.own_path().unwrap_or_default().split('/'));
    let (get, post): ((Lane, Route), Option<(Lane, Route)>) = match segments[..] {
        ["", ""] => (page(home::page), None),
        ["", "progress"] => (page(home::page), Some(page(progress::respond))),
        ["", "course", _] => (page(exercise::of_course), Some(page(exercise::of_course))),
        ["", "lesson", _] => (page(lesson::page), None),
        ["", "practice"] => (page(fresh::form), None),
        ["", "fresh"] => ((Lane::Searches, fresh::exercise), None),
        ["", "exercise"] => (
            page(fresh::form),
            Some((Lane::Exercises, exercise::carried)),
        ),
        ["", "shared"] => (
            (Lane::Exercises, exercise::sharing::shared),
            Some((Lane::Exercises, exercise::carried)),
        ),
        ["", "mock"] => (page(exercise::mock::form), None),
        ["", "mock", "paper"] => (
            (Lane::Searches, exercise::mock::paper),
            Some((Lane::Exercises, exercise::mock::handed_in)),
        ),
        ["", "make"] => (page(make::page), Some((Lane::Uploads, make::made))),
        ["", "rules"] => (page(rules::index), None),
        ["", "rules", _, _] => (page(rules::entry), None),
        ["", "class"] => (page(class::form), Some((Lane::Uploads, class::mark))),
        ["", "tournament"] => (
            page(tournament::form),
            Some((Lane::Uploads, tournament::report)),
        ),
        ["", "calculate"] => (page(calculate::index), None),
        ["", "calculate", _] => (
            page(calculate::form),
            Some((Lane::Uploads, calculate::result)),
        ),
        ["", "assets", _] => (page(assets::asset), None),
        _ => return page(|_| Err(Refusal::not_found())),
    };
    match (request.method.as_str(), post) {
        ("GET" | "HEAD", _) => get,
        ("POST", Some(post)) => post,
        (_, Some(_)) => page(|visit| wrong_method(visit, "GET,HEAD,POST")),
        (_, None) => page(|visit| wrong_method(visit, "GET,HEAD")),
    }
}

fn wrong_method(visit: &Visit, allowed: &str) -> PageResult {
    let refusal = Refusal::new(405, msg!("web-refused-request"));
    Ok(refusal.page(visit).with("allow", allowed))
}
