//! A fresh exercise on any rule. Its address names it: the rule, the edition and the seed.

use maud::{Markup, html};

use super::exercise::{ExercisePage, Origin, sharing};
use super::layout::{self, Page};
use super::limits::ANSWER_BYTES;
use super::upload::{self, DropZone};
use super::visit::subject_part;
use super::{PageResult, Refusal, Response, Visit};
use crate::document::msg;
use crate::exercise::Exercise;
use crate::formats::notation;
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

/// Whether there are exercises of this kind that test the topic.
pub(super) fn is_fit(subject: SubjectId, topic: &Topic, kind: &'static Kind) -> bool {
    topic.is_tested_by(kind) && subject.check(&Request::new(topic.clone(), kind, 0)).is_ok()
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
        .unwrap_or(subject.kind_for(&topic));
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
        title: msg!("web-own-file"),
        advice: msg!("web-own-file-advice"),
        takes_many: false,
    };
    let own = html! {
        (file.markup(visit, true))
        div.fields { (upload::overrides(visit)) button { (visit.label(msg!("web-own-open"))) } }
    };
    let body = html! {
        (layout::opening(visit, msg!("web-practice-title"), msg!("web-practice-lead")))
        (unfinished_place(visit))
        div.doors {
            a.panel href=(visit.link("/mock")) {
                strong { (visit.label(msg!("mock-name"))) } span { (visit.label(msg!("mock-door"))) }
            }
        }
        div.pair-of {
            section.panel {
                h2 { (visit.say(msg!("web-fresh-title"))) }
                (layout::kept_editions(visit, SubjectId::default(), edition, |other| format!("/practice?rules={other}")))
                (chooser(visit, SubjectId::default(), edition))
                @for subject in SubjectId::ALL.into_iter().skip(1) {
                    details.subject { summary { (visit.label(subject.name())) } (chooser(visit, subject, edition)) }
                }
            }
            section.panel {
                h2 { (visit.say(msg!("web-own-title"))) }
                (upload::form(visit, "/exercise", ANSWER_BYTES, own))
                (sharing::link_form(visit))
            }
        }
    };
    let page = Page::new(msg!("web-practice-title"), body);
    Ok(page.with_script("practice.js").respond(visit))
}

fn chooser(visit: &Visit, subject: SubjectId, edition: Edition) -> Markup {
    let (mut topics, kinds) = (subject.topics(edition), subject.kinds());
    topics.sort_by_key(|topic| topic.article);
    let is_usual = subject == SubjectId::default();
    html! {
        form.chooser id=[is_usual.then_some("fresh")] action=(visit.under_base("/fresh")) {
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
                        @let unfit = topics.iter().filter(|topic| !is_fit(subject, topic, kind));
                        label {
                            input type="radio" name="kind" value=(kind.key()) checked[*kind == kinds[0]]
                                data-unfit=(Vec::from_iter(unfit.map(|topic| topic.slug)).join(" "));
                            (visit.label(kind.title()))
                        }
                    }
                }
                p.advice.unfit hidden { (visit.say(msg!("web-fresh-unfit"))) }
            }
            p { button.primary { (visit.label(msg!("web-fresh-make"))) } }
        }
    }
}

/// Where the script lists the exercises that were left half done.
pub(super) fn unfinished_place(visit: &Visit) -> Markup {
    html! { form #unfinished action=(visit.link("/progress")) {} }
}

/// A link to each fresh exercise whose address was sent.
pub(super) fn unfinished(visit: &Visit) -> Response {
    let row = |name: &str| {
        let pairs = Vec::from_iter(form_urlencoded::parse(name.split_once('?')?.1.as_bytes()));
        let given = |key| Some(&*pairs.iter().find(|pair| pair.0 == key)?.1);
        let subject = given("subject")
            .map_or(Ok(SubjectId::default()), SubjectId::named)
            .ok()?;
        let edition = given("rules").and_then(notation::edition);
        let topic = subject.topic(given("teach")?, edition).ok()?;
        let (kind, seed) = (
            subject.kind(given("kind")?).ok()?,
            given("seed")?.parse::<u64>().ok()?,
        );
        let address = format!("{}&seed={seed}", address(subject, &topic, kind));
        Some(html! {
            li {
                a href=(visit.link(&address)) {
                    span.name { (visit.label(topic.name)) }
                    span.state { (visit.label(kind.title())) }
                }
                button.plain type="button" value=(name) { (visit.label(msg!("web-unfinished-discard"))) }
            }
        })
    };
    let rows = Vec::from_iter(visit.form.texts("begun").filter_map(row));
    let body = html! {
        @if !rows.is_empty() {
            section.panel {
                h2 { (visit.say(msg!("web-unfinished"))) }
                ul.rows { @for row in rows { (row) } }
            }
        }
    };
    layout::result(visit, msg!("web-unfinished"), body)
}
