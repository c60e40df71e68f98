//! The rule reference.

use maud::{Markup, html};

use super::layout::{Page, editions};
use super::visit::{quoted, rule_address};
use super::{PageResult, Refusal, Visit, fresh};
use crate::document::msg;
use crate::formats::notation;
use crate::subject::RuleEntry;
use crate::subjects::SubjectId;
use crate::tournament::Edition;

/// Every rule of an edition, or what the reference has on a query.
pub(super) fn index(visit: &Visit) -> PageResult {
    let edition = visit.edition()?.unwrap_or_default();
    let query: Option<String> = visit.value("q").map(|q| q.chars().take(100).collect());
    let title = msg!("reference-title-edition", edition);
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
    match SubjectId::look_up(None, Some(query), None, false) {
        Ok(found) => visit.blocks(&found.document.blocks),
        Err(_) => html! { p { (visit.say(msg!("web-rules-none", query = quoted(query)))) } },
    }
}

fn entries(edition: Edition) -> impl Iterator<Item = (SubjectId, RuleEntry)> {
    SubjectId::ALL.into_iter().flat_map(move |subject| {
        let all = subject.reference(None, Some(edition), false).into_iter();
        all.flat_map(|all| all.entries)
            .map(move |entry| (subject, entry))
    })
}

fn families(visit: &Visit, edition: Edition) -> Markup {
    let listed = Vec::from_iter(entries(edition).map(|(_, entry)| entry));
    html! {
        div.families {
            @for family in listed.chunk_by(|a, b| a.family == b.family) {
                section.panel {
                    h2 { (visit.say(family[0].family.clone())) }
                    ul.rows {
                        @for entry in family {
                            li { a href=(visit.link(&rule_address(entry.slug, entry.edition))) {
                                bdi.article dir="ltr" { (entry.number) }
                                span.name { (visit.label(entry.name.clone())) }
                            } }
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn entry(visit: &Visit) -> PageResult {
    let asked = notation::edition(visit.segment(1)).ok_or_else(Refusal::not_found)?;
    let mut all = [asked, asked.other()].into_iter().flat_map(entries);
    let (subject, entry) = all
        .find(|own| own.1.slug == visit.segment(2))
        .ok_or_else(Refusal::not_found)?;
    let edition = entry.edition.unwrap_or(asked);
    let elsewhere = |other| {
        let has_it = entry
            .numbers
            .iter()
            .any(|own| own.0 == other && own.1.is_some());
        has_it.then(|| rule_address(entry.slug, Some(other)))
    };
    let topic = subject
        .topics(edition)
        .into_iter()
        .find(|own| own.slug == entry.slug);
    let practice = topic.map(|topic| fresh::address(subject, &topic, subject.usual_kind()));
    let all = format!("/rules?rules={edition}");
    let body = html! {
        div.narrow {
            div.toolbar {
                a.back href=(visit.link(&all)) { (visit.label(msg!("web-rules-all"))) }
                @if subject.has_editions() { (editions(visit, edition, elsewhere)) }
            }
            article.panel.prose #result {
                h1 { (visit.label(entry.heading.clone())) }
                (visit.blocks(&entry.blocks))
            }
            @if let Some(address) = practice {
                p { a.button.primary href=(visit.link(&address)) { (visit.label(msg!("web-rules-practise"))) } }
            }
        }
    };
    Ok(Page::new(entry.heading, body).respond(visit))
}
