//! The page of a lesson.

use maud::html;

use super::layout::{Page, download_page, kept_editions};
use super::visit::subject_part;
use super::{PageResult, Refusal, Visit, home};
use crate::course::lessons;
use crate::document::{Section, msg};
use crate::tournament::Edition;

pub(super) fn page(visit: &Visit) -> PageResult {
    let (subject, edition) = (visit.subject()?, visit.edition()?.unwrap_or_default());
    let find = |edition: Edition| {
        let mut all = lessons(subject, edition).into_iter();
        all.find(|own| own.plan.id == visit.segment(1))
    };
    let lesson = find(edition).ok_or_else(Refusal::not_found)?;
    let (id, unmarkable) = (lesson.plan.id, |why| Refusal::unmarkable("lesson", why));
    let address = |edition| format!("/lesson/{id}?rules={edition}{}", subject_part(subject));
    if visit.value("handout").is_some() {
        let handout = lesson.handout(true).map_err(unmarkable)?;
        return Ok(download_page(
            visit,
            &format!("lesson-{}-{id}", lesson.number),
            handout,
        ));
    }
    let Section {
        heading, blocks, ..
    } = lesson.section().map_err(unmarkable)?;
    let body = html! {
        header.opening {
            a.back href={ (visit.link(&home::address("/", subject, edition))) "#" (id) } {
                (visit.label(msg!("web-nav-course")))
            }
            h1 { (visit.label(heading.clone())) }
        }
        @if subject.has_editions() && find(edition.other()).is_some() {
            div.toolbar { (kept_editions(visit, subject, edition, address)) }
        }
        article.panel.prose.lesson { (visit.blocks(&blocks)) }
        nav.onward {
            a.button href=(visit.link(&format!("{}&handout=1", address(edition)))) { (visit.label(msg!("web-handout"))) }
            @if let Some(first) = lesson.entries.first() {
                a.button.primary #next href=(home::guided_link(visit, first)) { (visit.label(msg!("web-guided-exercise"))) }
            }
        }
    };
    Ok(Page::new(heading, body)
        .with_script("lesson.js")
        .respond(visit))
}
