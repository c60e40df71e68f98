//! Practice and marking in a browser.
//!
//! A route is a plain function from a [`Visit`] to a response. It runs on a thread of its [`Lane`],
//! makes the same calls as the commands, and lays out the documents that come back. Nothing that
//! a request brings is remembered, and no file is read or written.

mod assets;
mod class;
mod exercise;
mod fresh;
mod home;
mod layout;
mod limits;
mod refusal;
mod rules;
mod server;
mod submission;
mod tournament;
mod upload;
mod visit;

pub(crate) use server::Server;

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::Response;
use axum::routing::get;

use crate::document::msg;
use crate::render::Language;
use limits::Lane;
use refusal::Refusal;
use visit::Visit;

type Outcome = Result<Response, Refusal>;

const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// `language` is that of a page whose address names none.
fn router(language: Language) -> Router {
    let (pages, exercises) = (Lane::for_pages(), Lane::for_exercises());
    let (searches, uploads) = (Lane::for_searches(), Lane::for_uploads());
    let on = |lane: &Arc<Lane>, route: fn(&Visit) -> Outcome| {
        let lane = Arc::clone(lane);
        move |request: Request| lane.serve(route, request, language)
    };
    Router::new()
        .route("/", get(on(&pages, home::page)))
        .route(
            "/course/{id}",
            get(on(&pages, exercise::of_course)).post(on(&pages, exercise::of_course)),
        )
        .route("/practice", get(on(&pages, fresh::form)))
        .route("/fresh", get(on(&searches, fresh::exercise)))
        .route(
            "/exercise",
            get(on(&pages, fresh::form)).post(on(&exercises, exercise::carried)),
        )
        .route("/rules", get(on(&pages, rules::index)))
        .route("/rules/{edition}/{name}", get(on(&pages, rules::entry)))
        .route(
            "/class",
            get(on(&pages, class::form)).post(on(&uploads, class::mark)),
        )
        .route(
            "/tournament",
            get(on(&pages, tournament::form)).post(on(&uploads, tournament::report)),
        )
        .route("/assets/{name}", get(on(&pages, assets::asset)))
        .method_not_allowed_fallback(on(&pages, wrong_method))
        .fallback(on(&pages, |_| Err(Refusal::not_found())))
        // Each lane has a limit of its own.
        .layer(DefaultBodyLimit::disable())
        .layer(axum::middleware::map_response(guarded))
}

fn wrong_method(_: &Visit) -> Outcome {
    let status = StatusCode::METHOD_NOT_ALLOWED;
    Err(Refusal::new(status, msg!("web-refused-request")))
}

async fn guarded(mut response: Response) -> Response {
    let guards = [
        (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    for (name, value) in guards {
        (response.headers_mut()).insert(name, HeaderValue::from_static(value));
    }
    response
}
