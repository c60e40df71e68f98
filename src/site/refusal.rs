//! Why a request gets no result, as a page.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::html;

use super::Visit;
use super::layout::Page;
use crate::document::{Document, msg};
use crate::formats::{Fault, faults_document};

#[derive(Clone)]
pub(super) struct Refusal {
    status: StatusCode,
    reason: Document,
}

impl Refusal {
    pub fn new(status: StatusCode, reason: impl Into<Document>) -> Refusal {
        let reason = reason.into();
        Refusal { status, reason }
    }

    pub fn bad_input(reason: impl Into<Document>) -> Refusal {
        Refusal::new(StatusCode::UNPROCESSABLE_ENTITY, reason)
    }

    pub fn faulty(file: &str, faults: &[Fault]) -> Refusal {
        let mut reason = faults_document(file, faults);
        // That fault's remedy names an option of the command line.
        if faults
            .iter()
            .any(|fault| fault.cause.id == "input-total-missing")
        {
            reason.paragraph(msg!("web-total-rounds-advice"));
        }
        Refusal::bad_input(reason)
    }

    pub fn too_large(reason: impl Into<Document>) -> Refusal {
        Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, reason)
    }

    pub fn not_found() -> Refusal {
        Refusal::new(StatusCode::NOT_FOUND, msg!("web-refused-address"))
    }

    /// A request that none of the site's pages would make.
    pub fn garbled() -> Refusal {
        Refusal::new(StatusCode::BAD_REQUEST, msg!("web-refused-request"))
    }

    pub fn failed() -> Refusal {
        let status = StatusCode::INTERNAL_SERVER_ERROR;
        Refusal::new(status, msg!("web-refused-fault"))
    }

    pub fn page(self, visit: &Visit) -> Response {
        let title = match self.status {
            StatusCode::NOT_FOUND => msg!("web-not-found"),
            _ => msg!("web-refused"),
        };
        let body = html! {
            h1 { (visit.say(title.clone())) }
            div #result {
                div.notice.refusal role="alert" { (visit.blocks(&super::layout::lowered(self.reason.blocks))) }
            }
            p { a.button href=(visit.link("/")) { (visit.label(msg!("web-to-course"))) } }
        };
        (self.status, Page::new(title, body).respond(visit)).into_response()
    }
}
