//! A student's progress. The browser stores it as a text, sends it, and stores what comes back.

use maud::{Markup, html};

use super::layout::{self, download};
use super::{PageResult, Refusal, Visit, fresh, upload};
use crate::course::{self, ExerciseState, Progress};
use crate::document::{Block, Message, msg};

/// The progress that came with a request.
pub(super) struct Stored {
    pub progress: Progress,
    is_damaged: bool,
}

impl Stored {
    pub fn of(visit: &Visit) -> Stored {
        let sent = visit.form.text("progress");
        let read = sent.map(|text| Progress::from_json(text.as_bytes()));
        Stored {
            is_damaged: matches!(read, Some(Err(_))),
            progress: read.and_then(Result::ok).unwrap_or_default(),
        }
    }

    /// What the browser is to store from now on.
    pub fn markup(&self) -> Markup {
        html! { data.progress hidden value=(self.progress.to_compact_json()) data-damaged[self.is_damaged] {} }
    }
}

pub(super) fn respond(visit: &Visit) -> PageResult {
    let mut stored = Stored::of(visit);
    let outcome = match visit.form.text("action").unwrap_or("show") {
        "show" => None,
        "import" => {
            let file = upload::files(visit, "file")?[0];
            let other = Progress::from_json(&file.bytes)
                .map_err(|why| Refusal::faulty(&file.file, &[why.fault()]))?;
            Some(stored.progress.import(other))
        }
        "export" => {
            let file = stored.progress.to_json();
            return Ok(download("swisstrace-progress.json", file));
        }
        "unfinished" => return Ok(fresh::unfinished(visit)),
        _ => return Err(Refusal::garbled()),
    };
    let (subject, edition) = (visit.subject()?, visit.edition()?.unwrap_or_default());
    let progress = &stored.progress;
    let mastery = Block::Section(course::mastery(subject, edition, progress));
    let lessons = course::lessons(subject, edition);
    let body = html! {
        (stored.markup())
        (visit.blocks(&[mastery]))
        @if let Some(outcome) = outcome { p.notice role="status" { (visit.say(outcome)) } }
        div hidden {
            @for entry in lessons.iter().flat_map(|lesson| &lesson.entries) {
                @let record = progress.record(&entry.counts_as);
                @if let Some((state, words)) = state(record) {
                    span.state data-of=(entry.counts_as) data-state=(state) data-done[record.done] { (visit.label(words)) }
                }
            }
        }
    };
    Ok(layout::result(visit, msg!("web-nav-course"), body))
}

fn state(record: ExerciseState) -> Option<(&'static str, Message)> {
    match (record.done, record.helped) {
        (true, false) => Some(("solved", msg!("web-state-solved"))),
        (true, true) => Some(("helped", msg!("web-state-helped"))),
        _ if record.skipped => Some(("skipped", msg!("course-skipped"))),
        (false, true) => Some(("tried", msg!("web-state-tried"))),
        (false, false) => None,
    }
}

/// The place for mastery, and the means to take progress elsewhere. `query` names what is shown.
pub(super) fn panel(visit: &Visit, query: &str) -> Markup {
    html! {
        form.panel #kept action=(visit.link(&format!("/progress?{query}"))) {
            div.prose #mastery {}
            div #transfer tabindex="-1" {}
            p.advice { (visit.say(msg!("web-progress-kept"))) }
            input type="file" name="file" hidden;
            div.actions {
                button #export type="button" { (visit.label(msg!("web-export"))) }
                button #import type="button" { (visit.label(msg!("web-import"))) }
                button.plain #forget type="button" data-question=(visit.line(msg!("web-forget-question"))) {
                    (visit.label(msg!("web-forget")))
                }
            }
        }
    }
}
