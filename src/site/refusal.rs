//! Why a request gets no result, as a page.

use maud::html;

use super::layout::Page;
use super::submission::too_many_bytes;
use super::{Lane, PATIENCE, Request, Response, Visit};
use crate::document::{Document, Message, Text, msg, paragraph};
use crate::formats::{Fault, faults_document};
use crate::subject::Unmarkable;

#[derive(Clone)]
pub struct Refusal {
    status: u16,
    reason: Document,
}

impl Refusal {
    pub(super) fn new(status: u16, reason: impl Into<Document>) -> Refusal {
        let reason = reason.into();
        Refusal { status, reason }
    }

    pub(super) fn bad_input(reason: impl Into<Document>) -> Refusal {
        Refusal::new(422, reason)
    }

    pub(super) fn faulty(file: &str, faults: &[Fault]) -> Refusal {
        Refusal::bad_input(faults_document(file, faults))
    }

    pub(super) fn unmarkable(file: &str, why: impl Into<Unmarkable>) -> Refusal {
        match why.into() {
            Unmarkable::Unsolvable(reason) => Refusal::bad_input(*reason.0),
            why => Refusal::faulty(file, &why.faults()),
        }
    }

    /// The same, after a sentence that says where it applies.
    pub(super) fn led_by(mut self, lead: Message) -> Refusal {
        self.reason.blocks.insert(0, paragraph([lead]));
        self
    }

    pub(super) fn too_large(reason: impl Into<Document>) -> Refusal {
        Refusal::new(413, reason)
    }

    pub fn not_found() -> Refusal {
        Refusal::new(404, msg!("web-refused-address"))
    }

    /// A request that none of the site's pages would make.
    pub fn garbled() -> Refusal {
        Refusal::new(400, msg!("web-refused-request"))
    }

    pub fn failed() -> Refusal {
        Refusal::new(500, msg!("web-refused-fault"))
    }

    pub fn busy() -> Refusal {
        Refusal::new(503, msg!("web-refused-busy"))
    }

    pub fn cancelled() -> Refusal {
        Refusal::new(503, msg!("web-refused-cancelled"))
    }

    /// The sender fell silent part of the way through a request.
    pub fn stalled() -> Refusal {
        Refusal::new(408, msg!("web-refused-stalled"))
    }

    pub fn too_slow() -> Refusal {
        let seconds = Text::Number(PATIENCE.as_secs().cast_signed());
        Refusal::new(503, msg!("web-refused-slow", seconds))
    }

    pub fn too_large_for(lane: Lane) -> Refusal {
        Refusal::too_large(too_many_bytes(lane.most_bytes()))
    }

    /// For a request that never reached the site, or was given up.
    pub fn respond(self, request: Request) -> Response {
        self.page(&Visit::new(request))
    }

    pub(super) fn page(self, visit: &Visit) -> Response {
        let title = match self.status {
            404 => msg!("web-not-found"),
            _ => msg!("web-refused"),
        };
        let body = html! {
            h1 { (visit.say(title.clone())) }
            div #result {
                div.notice.refusal role="alert" { (visit.blocks(&self.reason.blocks)) }
            }
            div.actions {
                @if let Some((route, name)) = origin(visit) {
                    a.button.primary href=(visit.link(route)) { (visit.label(msg!("web-back-to", name))) }
                }
                a.button href=(visit.link("/")) { (visit.label(msg!("web-to-course"))) }
            }
        };
        let mut response = Page::new(title, body).respond(visit);
        response.status = self.status;
        response
    }
}

/// The page on which the choice was made that is refused.
fn origin(visit: &Visit) -> Option<(&'static str, Message)> {
    match visit.segment(0) {
        "fresh" | "exercise" | "shared" | "practice" => {
            Some(("/practice", msg!("web-nav-practice")))
        }
        "rules" => Some(("/rules", msg!("web-nav-rules"))),
        "make" => Some(("/make", msg!("web-nav-make"))),
        "class" => Some(("/class", msg!("web-class-title"))),
        "tournament" => Some(("/tournament", msg!("web-tournament-title"))),
        _ => None,
    }
}
