//! A fresh exercise on any rule. Its address names it: the rule, the edition and the seed.

use maud::{Markup, html};

use super::exercise::{Origin, Prepared, Sitting};
use super::layout::{self, Page};
use super::limits::ANSWER_BYTES;
use super::upload::{self, DropZone};
use super::{Outcome, Refusal, Visit, rules};
use crate::document::{Text, msg};
use crate::subjects::pairing::generate::{Kind, Request, Topic, generate};
use crate::subjects::pairing::rules::Rule;
use crate::tournament::Edition;

const KINDS: [Kind; 4] = [Kind::Pair, Kind::Cards, Kind::SpotError, Kind::WhyNot];

/// Where to get an exercise on this rule, if it can have one.
pub(super) fn address(rule: Rule, edition: Edition) -> Option<String> {
    let topic = Topic::of(edition).find(|&topic| topic == Topic::Rule(rule))?;
    Some(unseeded(topic, edition, Kind::Pair))
}

fn unseeded(topic: Topic, edition: Edition, kind: Kind) -> String {
    let (name, year, kind) = (name(topic, edition), edition.year(), kind.word());
    format!("/fresh?teach={name}&rules={year}&kind={kind}")
}

fn name(topic: Topic, edition: Edition) -> String {
    match topic {
        Topic::Rule(rule) => rule.slug().into(),
        _ => topic.spelling(edition).unwrap_or_default().to_owned(),
    }
}

pub(super) fn exercise(visit: &Visit) -> Outcome {
    let Some(teach) = visit.value("teach") else {
        return Ok(visit.redirect("/practice"));
    };
    let edition = visit.edition()?.unwrap_or_else(|| Topic::edition_of(teach));
    let topic = Topic::sought(teach, edition).map_err(Refusal::bad_input)?;
    let kind = visit.parsed("kind", Kind::named)?.unwrap_or(Kind::Pair);
    let another = unseeded(topic, edition, kind);
    let Some(seed) = visit.parsed("seed", |text| text.parse().ok())? else {
        let seed = visit.seed() % 1_000_000;
        return Ok(visit.redirect(&format!("{another}&seed={seed}")));
    };
    let request = Request {
        kinds: vec![kind],
        ..Request::new(topic, edition, seed)
    };
    let found = generate(&request, &mut |_| ());
    let found = found.map_err(|why| Refusal::bad_input(why.message(&request)))?;
    let prepared = Prepared::new(found.into_exercise(&request, visit.language))?;
    Sitting::new(visit, &prepared, Origin::Fresh { another }).page()
}

/// The ways to get an exercise that is not in the course.
pub(super) fn form(visit: &Visit) -> Outcome {
    let edition = visit.edition()?.unwrap_or_default();
    let file = DropZone {
        name: "exercise",
        title: msg!("web-own-file"),
        advice: msg!("web-own-file-advice"),
        takes_many: false,
    };
    let own = html! {
        (file.markup(visit))
        div.fields { (upload::overrides(visit)) button { (visit.label(msg!("web-own-open"))) } }
    };
    let body = html! {
        (layout::opening(visit, msg!("web-practice-title"), msg!("web-practice-lead")))
        div.pair-of {
            section.panel {
                h2 { (visit.say(msg!("web-fresh-title"))) }
                (rules::editions(visit, edition, |e| Some(format!("/practice?rules={}", e.year()))))
                (chooser(visit, edition))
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

fn chooser(visit: &Visit, edition: Edition) -> Markup {
    let mut topics: Vec<Topic> = Topic::of(edition).collect();
    topics.sort_by_key(|topic| topic.rule());
    let family = |topic: &Topic| rules::family(Some(topic.rule()));
    html! {
        form #fresh action=(visit.under_base("/fresh")) {
            input type="hidden" name="lang" value=(visit.language.code());
            input type="hidden" name="rules" value=(edition.year());
            label.field {
                span { (visit.label(msg!("web-fresh-rule"))) }
                select name="teach" required {
                    option value="" { (visit.line(msg!("web-choose"))) }
                    @for topics in topics.chunk_by(|a, b| family(a) == family(b)) {
                        optgroup label=(visit.line(family(&topics[0]))) {
                            @for &topic in topics {
                                option value=(name(topic, edition)) { (visit.line(topic.with_name(edition))) }
                            }
                        }
                    }
                }
            }
            fieldset.choices {
                legend { (visit.label(msg!("web-fresh-kind"))) }
                @for kind in KINDS {
                    label {
                        input type="radio" name="kind" value=(kind.word()) checked[kind == Kind::Pair];
                        (visit.label(msg!("web-kind", kind = Text::Key(kind.word()))))
                    }
                }
            }
            p { button.primary { (visit.label(msg!("web-fresh-make"))) } }
        }
    }
}
