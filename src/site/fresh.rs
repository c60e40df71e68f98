//! A fresh exercise on any rule. Its address names it: the rule, the edition and the seed.

use maud::{Markup, html};

use super::exercise::{ExercisePage, Origin};
use super::layout::{self, Page};
use super::limits::ANSWER_BYTES;
use super::upload::{self, DropZone};
use super::visit::subject_part;
use super::{PageResult, Refusal, Visit};
use crate::document::msg;
use crate::exercise::Exercise;
use crate::subject::{Kind, Request, Search, Topic};
use crate::subjects::SubjectId;
use crate::tournament::Edition;

/// Where to get an exercise on this topic. A browser files a half-made answer under it.
pub(super) fn address(subject: SubjectId, topic: &Topic, kind: &Kind) -> String {
    let rules = topic
        .article
        .edition
        .map(|edition| format!("&rules={edition}"));
    let both = rules.unwrap_or_default() + &subject_part(subject);
    format!("/fresh?teach={}{both}&kind={}", topic.slug, kind.key())
}

pub(super) fn exercise(visit: &Visit) -> PageResult {
    let Some(teach) = visit.value("teach") else {
        return Ok(visit.redirect("/practice"));
    };
    let subject = visit.subject()?;
    let topic = subject
        .topic(teach, visit.edition()?)
        .map_err(Refusal::bad_input)?;
    let kind = visit
        .parsed("kind", |name| subject.kind(name).ok())?
        .unwrap_or(subject.usual_kind());
    let another = address(subject, &topic, kind);
    let Some(seed) = visit.parsed("seed", |text| text.parse().ok())? else {
        let seed = visit.seed() % 1_000_000;
        return Ok(visit.redirect(&format!("{another}&seed={seed}")));
    };
    let request = Request::new(topic, kind, seed);
    let mut progress = |work: u64| visit.progress(work as usize, request.budget as usize);
    let found = subject
        .generate(&request, Search::new(&mut progress))
        .map_err(Refusal::bad_input)?;
    let exercise = Exercise::generated(subject, found, &request, visit.language);
    ExercisePage::new(visit, &exercise, Origin::Fresh { another })?.page()
}

/// The ways to get an exercise that is not in the course.
pub(super) fn form(visit: &Visit) -> PageResult {
    let edition = visit.edition()?.unwrap_or_default();
    let file = DropZone {
        name: "exercise",
        title: msg!("web-class-exercise"),
        advice: msg!("web-own-file-advice"),
        takes_many: false,
    };
    let own = html! {
        (file.markup(visit, true))
        div.fields { (upload::overrides(visit)) button { (visit.label(msg!("web-own-open"))) } }
    };
    let body = html! {
        (layout::opening(visit, msg!("web-practice-title"), msg!("web-practice-lead")))
        div.pair-of {
            section.panel {
                h2 { (visit.say(msg!("web-fresh-title"))) }
                (layout::editions(visit, edition, |e| Some(format!("/practice?rules={}", e.year()))))
                @for subject in SubjectId::ALL { (chooser(visit, subject, edition)) }
            }
            section.panel {
                h2 { (visit.say(msg!("web-own-title"))) }
                (upload::form(visit, "/exercise", ANSWER_BYTES, own))
            }
        }
    };
    let page = Page::new(msg!("web-practice-title"), body);
    Ok(page.with_script("upload.js").respond(visit))
}

fn chooser(visit: &Visit, subject: SubjectId, edition: Edition) -> Markup {
    let (mut topics, kinds) = (subject.topics(edition), subject.kinds());
    topics.sort_by_key(|topic| topic.article);
    let is_usual = subject == SubjectId::default();
    html! {
        @if !is_usual { h3 { (visit.label(subject.title(edition))) } }
        form id=[is_usual.then_some("fresh")] action=(visit.under_base("/fresh")) {
            input type="hidden" name="lang" value=(visit.language.code());
            input type="hidden" name="rules" value=(edition.year());
            @if !is_usual { input type="hidden" name="subject" value=(subject.key()); }
            label.field {
                span { (visit.label(msg!("common-rule"))) }
                select name="teach" required {
                    @if topics.len() > 1 { option value="" { (visit.line(msg!("web-choose"))) } }
                    (layout::topic_options(visit, &topics, |topic| topic.slug))
                }
            }
            @if kinds.len() > 1 {
                fieldset.choices {
                    legend { (visit.label(msg!("web-fresh-kind"))) }
                    @for kind in &kinds {
                        label {
                            input type="radio" name="kind" value=(kind.key()) checked[*kind == kinds[0]];
                            (visit.label(kind.title()))
                        }
                    }
                }
            }
            p { button.primary { (visit.label(msg!("web-fresh-make"))) } }
        }
    }
}
