//! The instructor's forms: an exercise to share, and an exam to print.

mod blueprint;
mod exam;
mod exercise;
mod fields;

use maud::html;

use super::layout::{self, Page};
use super::{PageResult, Refusal, Visit};
use crate::document::msg;
use crate::subjects::SubjectId;

pub(super) fn page(visit: &Visit) -> PageResult {
    let edition = visit.edition()?.unwrap_or_default();
    let body = html! {
        div.toolbar {
            (layout::opening(visit, msg!("web-make-title"), msg!("web-make-lead")))
            (layout::kept_editions(visit, SubjectId::default(), edition, |other| format!("/make?rules={other}")))
        }
        (exercise::form(visit, edition))
        (exam::form(visit, edition))
    };
    Ok(Page::new(msg!("web-make-title"), body)
        .with_script("make.js")
        .respond(visit))
}

pub(super) fn made(visit: &Visit) -> PageResult {
    match visit.value("action") {
        Some("exercise") => exercise::made(visit),
        Some("exam") => exam::made(visit),
        _ => Err(Refusal::garbled()),
    }
}
