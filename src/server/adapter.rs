//! Turns HTTP into the site's requests, and keeps slow work out of the way of quick work.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request as Incoming};
use axum::http::StatusCode;
use axum::response::{AppendHeaders, IntoResponse};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use crate::render::Language;
use crate::site::{self, Lane, MOST_FIELDS, PATIENCE, PostedField, Refusal, Request, Response};

const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
const GUARDS: [(&str, &str); 4] = [
    ("content-security-policy", CONTENT_POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cache-control", "no-cache"),
];

/// Permits for a lane's requests, whether arriving, waiting or being worked on, and for its threads.
fn permits(lane: Lane) -> &'static [Semaphore; 2] {
    static PAGES: [Semaphore; 2] = [Semaphore::const_new(2_000), Semaphore::const_new(4)];
    static EXERCISES: [Semaphore; 2] = [Semaphore::const_new(500), Semaphore::const_new(8)];
    static SEARCHES: [Semaphore; 2] = [Semaphore::const_new(200), Semaphore::const_new(4)];
    static UPLOADS: [Semaphore; 2] = [Semaphore::const_new(16), Semaphore::const_new(4)];
    match lane {
        Lane::Pages => &PAGES,
        Lane::Exercises => &EXERCISES,
        Lane::Searches => &SEARCHES,
        Lane::Uploads => &UPLOADS,
    }
}

pub(super) fn router(usual: Language) -> Router {
    let router = Router::new().fallback(move |incoming| serve(incoming, usual));
    // Each lane has a limit of its own.
    router.layer(DefaultBodyLimit::disable())
}

async fn serve(incoming: Incoming, usual: Language) -> impl IntoResponse {
    let arrival = Instant::now();
    let request = Request {
        method: incoming.method().to_string(),
        path: incoming.uri().path().to_owned(),
        query: incoming.uri().query().unwrap_or_default().to_owned(),
        fields: Vec::new(),
        language: usual.code(),
        seed: RandomState::new().hash_one(()),
        is_time_up: Arc::new(move || arrival.elapsed() >= PATIENCE),
        base: String::new(),
    };
    let outcome = timeout(PATIENCE, work(request.clone(), incoming)).await;
    let outcome = outcome.unwrap_or_else(|_| Err(Refusal::too_slow()));
    let response = outcome.unwrap_or_else(|why| why.respond(request));
    let status = StatusCode::from_u16(response.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    let headers = AppendHeaders(response.headers);
    (status, headers, GUARDS, Body::from(response.body))
}

async fn work(mut request: Request, incoming: Incoming) -> Result<Response, Refusal> {
    let lane = request.lane();
    let [places, threads] = permits(lane);
    let place = places.try_acquire().map_err(|_| Refusal::busy())?;
    if request.method == "POST" {
        request.fields = fields(incoming, lane).await?;
    }
    let thread = threads.acquire().await.map_err(|_| Refusal::busy())?;
    // The permits go with the work, which goes on even when nobody waits for it any longer.
    let work = tokio::task::spawn_blocking(move || {
        let _held = (place, thread);
        site::respond(request)
    });
    work.await.map_err(|_| Refusal::failed())
}

async fn fields(incoming: Incoming, lane: Lane) -> Result<Vec<PostedField>, Refusal> {
    let (head, body) = incoming.into_parts();
    let body = to_bytes(body, lane.most_bytes()).await;
    let body = body.map_err(|_| Refusal::too_large_for(lane))?;
    let form = Multipart::from_request(Incoming::from_parts(head, Body::from(body)), &()).await;
    let (mut form, mut fields) = (form.map_err(|_| Refusal::garbled())?, Vec::new());
    // One too many is enough for the site to refuse.
    while fields.len() <= MOST_FIELDS
        && let Some(field) = form.next_field().await.map_err(|_| Refusal::garbled())?
    {
        fields.push(PostedField {
            name: field.name().unwrap_or_default().to_owned(),
            file: field.file_name().unwrap_or_default().to_owned(),
            bytes: field.bytes().await.map_err(|_| Refusal::garbled())?.into(),
        });
    }
    Ok(fields)
}
