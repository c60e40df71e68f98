//! The rule reference.

use maud::{Markup, html};

use super::layout::{Page, lowered};
use super::{Outcome, Refusal, Visit, fresh};
use crate::document::{Message, Text, msg};
use crate::formats::notation;
use crate::render::Language;
use crate::subjects::pairing::reference::{self, Entry, Topic};
use crate::subjects::pairing::rules::Rule;
use crate::tournament::Edition;

pub(super) fn address(article: crate::document::Article) -> String {
    format!(
        "/rules/{}/{}",
        article.edition.unwrap_or_default(),
        article.slug
    )
}

fn entry_address(entry: Entry) -> String {
    format!("/rules/{}/{}", entry.edition.year(), entry.topic.slug())
}

/// The heading under which the reference lists a rule.
pub(super) fn family(rule: Option<Rule>) -> Message {
    let kind = rule.map_or("general".to_owned(), |rule| format!("{:?}", rule.kind()));
    msg!(format!("reference-kind-{}", kind.to_lowercase()))
}

fn rule_of(topic: Topic) -> Option<Rule> {
    match topic {
        Topic::Rule(rule) => Some(rule),
        Topic::General(_) => None,
    }
}

/// Every rule of an edition, or what the reference has on a query.
pub(super) fn index(visit: &Visit) -> Outcome {
    let edition = visit.edition()?.unwrap_or_default();
    let query: Option<String> = visit.value("q").map(|q| q.chars().take(100).collect());
    let title = msg!("reference-title-edition", edition = edition);
    let body = html! {
        header.opening {
            h1 { (visit.say(title.clone())) }
            p.lead { (visit.say(msg!("reference-intro"))) " " (visit.say(msg!("reference-caution"))) }
        }
        div.toolbar {
            (editions(visit, edition, |other| Some(format!("/rules?rules={}", other.year()))))
            form.search role="search" action=(visit.under_base("/rules")) {
                input type="hidden" name="lang" value=(visit.language.code());
                input type="hidden" name="rules" value=(edition.year());
                input type="search" name="q" value=[&query] aria-label=(visit.line(msg!("web-rules-query")))
                    placeholder=(visit.line(msg!("web-rules-query")));
                button { (visit.label(msg!("web-rules-find"))) }
            }
        }
        @if let Some(query) = &query { section.panel.prose { (found(visit, query)) } }
        (families(visit, edition))
    };
    Ok(Page::new(title, body).respond(visit))
}

/// A query's own spelling tells its edition.
fn found(visit: &Visit, query: &str) -> Markup {
    let wordings = |message: Message| {
        let text = Text::from(message);
        Vec::from_iter(Language::all().map(|language| language.plain(&text)))
    };
    match reference::look_up(query, None, &wordings) {
        Ok(answer) => visit.blocks(&lowered(answer.document().blocks)),
        Err(_) => {
            html! { p { (visit.say(msg!("web-rules-none", query = super::visit::quoted(query)))) } }
        }
    }
}

fn families(visit: &Visit, edition: Edition) -> Markup {
    let listed = Topic::all().filter_map(|topic| Some((topic, topic.article(edition)?)));
    let listed: Vec<(Topic, &str)> = listed.collect();
    html! {
        div.families {
            @for topics in listed.chunk_by(|a, b| family(rule_of(a.0)) == family(rule_of(b.0))) {
                section.panel {
                    h2 { (visit.say(family(rule_of(topics[0].0)))) }
                    ul.rows {
                        @for (topic, article) in topics {
                            li { a href=(visit.link(&entry_address(topic.entry(edition)))) {
                                bdi.article dir="ltr" { (article) }
                                span.name { (visit.label(topic.name())) }
                            } }
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn editions(
    visit: &Visit,
    current: Edition,
    address: impl Fn(Edition) -> Option<String>,
) -> Markup {
    html! {
        nav.switch aria-label=(visit.line(msg!("web-edition"))) {
            @for edition in Edition::ALL {
                @if let Some(address) = address(edition) {
                    a href=(visit.link(&address)) aria-current=[(edition == current).then_some("true")] {
                        (visit.label(edition))
                    }
                }
            }
        }
    }
}

pub(super) fn entry(visit: &Visit) -> Outcome {
    let topic = Topic::all().find(|topic| topic.slug() == visit.segment(2));
    let asked = topic.zip(notation::edition(visit.segment(1)));
    let (topic, edition) = asked.ok_or_else(Refusal::not_found)?;
    let entry = topic.entry(edition);
    let elsewhere = |other| {
        topic
            .article(other)
            .map(|_| entry_address(topic.entry(other)))
    };
    let practice = rule_of(topic).and_then(|rule| fresh::address(rule, entry.edition));
    let all = format!("/rules?rules={}", entry.edition.year());
    let body = html! {
        div.narrow {
            div.toolbar {
                a.back href=(visit.link(&all)) { (visit.label(msg!("web-rules-all"))) }
                (editions(visit, entry.edition, elsewhere))
            }
            article.panel.prose #result {
                h1 { (visit.label(entry.heading())) }
                (visit.blocks(&entry.blocks()))
            }
            @if let Some(address) = practice {
                p { a.button.primary href=(visit.link(&address)) { (visit.label(msg!("web-rules-practise"))) } }
            }
        }
    };
    Ok(Page::new(entry.heading(), body).respond(visit))
}
