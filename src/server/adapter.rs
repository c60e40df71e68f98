//! Turns HTTP into the site's requests.

use std::hash::{BuildHasher, RandomState};
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::{DefaultBodyLimit, Request as Incoming};
use axum::http::StatusCode;
use axum::response::{AppendHeaders, IntoResponse};
use tokio::time::timeout;

use super::form::Intake;
use super::queue::Queues;
use crate::render::Language;
use crate::site::{self, PATIENCE, Refusal, Request, Response};

const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
const GUARDS: [(&str, &str); 4] = [
    ("content-security-policy", CONTENT_POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cache-control", "no-cache"),
];
const SILENCE: Duration = Duration::from_secs(20);

pub(super) struct Adapter {
    pub respond: Box<dyn Fn(Request) -> Response + Send + Sync>,
    /// The language of an address that names none.
    pub usual: Language,
    /// From a request's arrival to its response.
    pub patience: Duration,
    /// How long a connection may send nothing, or take nothing, when it is its turn.
    pub silence: Duration,
    pub queues: Queues,
}

impl Adapter {
    pub fn new(usual: Language) -> Adapter {
        Adapter {
            respond: Box::new(site::respond),
            usual,
            patience: PATIENCE,
            silence: SILENCE,
            queues: Queues::new(),
        }
    }

    /// For one connection.
    pub fn router(self: Arc<Self>, sender: IpAddr) -> Router {
        let router = Router::new().fallback(move |incoming| self.serve(incoming, sender));
        // Each lane has a limit of its own.
        router.layer(DefaultBodyLimit::disable())
    }

    async fn serve(self: Arc<Self>, incoming: Incoming, sender: IpAddr) -> impl IntoResponse {
        // Dropped with this future: when the sender hangs up, or has been told that the time is up.
        let waiting = Arc::new(());
        let waiter = Arc::downgrade(&waiting);
        let request = Request {
            method: incoming.method().to_string(),
            path: incoming.uri().path().to_owned(),
            query: incoming.uri().query().unwrap_or_default().to_owned(),
            fields: Vec::new(),
            language: self.usual.code(),
            seed: RandomState::new().hash_one(()),
            is_time_up: Arc::new(move || waiter.strong_count() == 0),
            on_progress: Arc::new(|_, _| ()),
            base: String::new(),
        };
        let outcome = timeout(self.patience, self.work(request.clone(), incoming, sender)).await;
        let outcome = outcome.unwrap_or_else(|_| Err(Refusal::too_slow()));
        let response = outcome.unwrap_or_else(|why| why.respond(request));
        let status =
            StatusCode::from_u16(response.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let headers = AppendHeaders(response.headers);
        (status, headers, GUARDS, Body::from(response.body))
    }

    async fn work(
        self: &Arc<Self>,
        mut request: Request,
        incoming: Incoming,
        sender: IpAddr,
    ) -> Result<Response, Refusal> {
        let lane = request.lane();
        let queue = self.queues.of(lane);
        let mut room = None;
        if request.method == "POST" {
            let intake = Intake {
                lane,
                sender,
                bytes: &queue.bytes,
                silence: self.silence,
            };
            let (fields, taken) = intake.read(incoming).await?;
            (request.fields, room) = (fields, Some(taken));
        }
        let place = (queue.places.try_take(sender, 1)).ok_or_else(Refusal::busy)?;
        // Work that nobody waits for cannot always be stopped. It makes way for the next request,
        // and keeps its place, which bounds how much of it there can be.
        let _worker = (queue.workers.wait_for_one(sender).await).ok_or_else(Refusal::busy)?;
        let adapter = self.clone();
        let work = tokio::task::spawn_blocking(move || {
            let _held = (place, room);
            (adapter.respond)(request)
        });
        work.await.map_err(|_| Refusal::failed())
    }
}
