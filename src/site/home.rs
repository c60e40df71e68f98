//! The first page: the course, with room for the progress that the browser keeps.

use maud::{Markup, html};

use super::layout::{Page, kept_editions};
use super::visit::{slot, subject_part};
use super::{PageResult, Visit, fresh, progress};
use crate::course::{BuiltIn, Lesson, lessons};
use crate::document::msg;
use crate::subjects::SubjectId;
use crate::tournament::Edition;

/// The edition of the course that is being followed.
fn course_edition(visit: &Visit, entry: Option<&BuiltIn>) -> Edition {
    let followed = visit.edition().unwrap_or_default().unwrap_or_default();
    entry.map_or(followed, |own| own.course_edition(followed))
}

/// A link that keeps to the edition of the course that `entry` is being met in.
pub(super) fn link(visit: &Visit, path: &str, entry: Option<&BuiltIn>) -> String {
    let subject = entry.map(|entry| entry.subject).filter(|_| path == "/");
    visit.link(&address(
        path,
        subject.unwrap_or_default(),
        course_edition(visit, entry),
    ))
}

pub(super) fn entry_link(visit: &Visit, entry: &BuiltIn) -> String {
    link(visit, &format!("/course/{}", entry.id), Some(entry))
}

pub(super) fn guided_link(visit: &Visit, entry: &BuiltIn) -> String {
    let edition = course_edition(visit, Some(entry));
    visit.link(&format!("/course/{}?rules={edition}&guided=1", entry.id))
}

pub(super) fn lesson_link(visit: &Visit, lesson: &Lesson) -> String {
    let (id, subject) = (lesson.plan.id, subject_part(lesson.subject));
    visit.link(&format!("/lesson/{id}?rules={}{subject}", lesson.edition))
}

pub(super) fn lesson_of(visit: &Visit, entry: &BuiltIn) -> Option<Lesson> {
    entry.lesson(course_edition(visit, Some(entry)))
}

/// The exercises before and after this one.
pub(super) fn neighbours(visit: &Visit, entry: &BuiltIn) -> (Option<BuiltIn>, Option<BuiltIn>) {
    let lessons = lessons(entry.subject, course_edition(visit, Some(entry))).into_iter();
    let mut entries = lessons.flat_map(|lesson| lesson.entries);
    let before = entries
        .by_ref()
        .take_while(|other| other.counts_as != entry.counts_as)
        .last();
    (before, entries.next())
}

pub(super) fn page(visit: &Visit) -> PageResult {
    let edition = visit.edition()?.unwrap_or_default();
    let subject = visit.subject()?;
    let lessons = lessons(subject, edition);
    let body = html! {
        (welcome(visit, subject, &lessons))
        div #due {}
        (fresh::unfinished_place(visit))
        div.doors hidden[subject != SubjectId::Pairing] {
            @for (route, title, text) in [
                ("/practice", msg!("web-practice-title"), msg!("web-door-practice")),
                ("/mock", msg!("mock-name"), msg!("mock-door")),
                ("/class", msg!("web-class-title"), msg!("web-door-class")),
                ("/tournament", msg!("web-tournament-title"), msg!("web-door-tournament")),
            ] {
                a.panel href=(visit.link(route)) { strong { (visit.label(title)) } span { (visit.label(text)) } }
            }
        }
        nav.subjects #course aria-label=(visit.line(msg!("web-subjects"))) {
            @for other in SubjectId::ALL {
                a.button href=(visit.link(&address("/", other, edition))) aria-current=[(other == subject).then_some("page")] {
                    (visit.label(other.name()))
                }
            }
        }
        div.toolbar {
            h2 { (visit.say(msg!("course-contents", rules = subject.title(edition)))) }
            @if subject.has_editions() {
                (kept_editions(visit, subject, edition, |other| format!("/?rules={other}{}", subject_part(subject))))
            }
        }
        @if subject == SubjectId::Pairing { p.advice { (visit.say(msg!("web-course-editions"))) } }
        div.families { @for lesson in &lessons { (contents(visit, lesson)) } }
        (progress::panel(visit, &format!("rules={edition}{}", subject_part(subject))))
    };
    let page = Page::new(msg!("web-nav-course"), body);
    Ok(page.with_script("course.js").respond(visit))
}

fn welcome(visit: &Visit, subject: SubjectId, lessons: &[Lesson]) -> Markup {
    let entries = || lessons.iter().flat_map(|lesson| &lesson.entries);
    let count = entries().count();
    let tally = msg!("web-progress", done = slot("done"), count);
    html! {
        header.welcome {
            div {
                @if subject == SubjectId::Pairing {
                    h1 { (visit.say(msg!("web-welcome"))) }
                    p.lead { (visit.say(msg!("web-welcome-lead"))) " " (visit.say(msg!("web-welcome-more"))) }
                } @else {
                    h1 { (visit.say(subject.name())) }
                    p.lead { (visit.say(msg!("web-welcome-subject"))) }
                }
            }
            div.start {
                label for="progress" data-text=(visit.pattern(tally)) {}
                progress #progress max=(count) value="0" {}
                a.button #continue href=[lessons.first().map(|first| lesson_link(visit, first))]
                    data-later=(visit.line(msg!("web-continue"))) {
                    (visit.label(msg!("web-begin")))
                }
            }
        }
    }
}

fn contents(visit: &Visit, lesson: &Lesson) -> Markup {
    html! {
        section.panel id=(lesson.plan.id) {
            h3 { (visit.label(lesson.title())) }
            ul.rows {
                li {
                    a.read href=(lesson_link(visit, lesson)) {
                        span.tick aria-hidden="true" {}
                        span.name { (visit.label(msg!("web-read-lesson"))) }
                    }
                }
                @for entry in &lesson.entries {
                    li { a href=(entry_link(visit, entry)) data-exercise=(entry.counts_as) {
                        span.tick aria-hidden="true" {}
                        span.name { (visit.label(entry.title())) }
                    } }
                }
            }
        }
    }
}

/// It names only what is not the usual.
pub(super) fn address(path: &str, subject: SubjectId, edition: Edition) -> String {
    let rules = (edition != Edition::default()).then(|| format!("&rules={edition}"));
    format!(
        "{path}{}{}",
        rules.unwrap_or_default(),
        subject_part(subject)
    )
    .replacen('&', "?", 1)
}
