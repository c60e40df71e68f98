//! The rule reference.

use maud::{Markup, html};

use super::layout::{Page, editions, kept_editions};
use super::visit::{quoted, rule_address};
use super::{PageResult, Refusal, Visit, fresh, search};
use crate::document::msg;
use crate::subject::{RuleEntry, caution};
use crate::subjects::SubjectId;
use crate::tournament::Edition;

/// Every rule of an edition, or what the reference has on a query.
pub(super) fn index(visit: &Visit) -> PageResult {
    let edition = visit.edition()?.unwrap_or_default();
    let query: Option<String> = visit.value("q").map(|q| q.chars().take(100).collect());
    let title = msg!("reference-title-edition", edition);
    let asked = query.iter().map(|query| ("q", query));
    let asked = form_urlencoded::Serializer::new(String::new())
        .extend_pairs(asked)
        .finish();
    let elsewhere = |other| {
        format!("/rules?rules={other}&{asked}")
            .trim_end_matches('&')
            .to_owned()
    };
    let listed = Vec::from_iter(entries(edition).map(|(_, entry)| entry));
    let body = html! {
        header.opening {
            h1 { (visit.say(title.clone())) }
            p.lead { (visit.say(msg!("reference-intro"))) " " (visit.say(caution())) }
        }
        div.toolbar {
            (kept_editions(visit, SubjectId::default(), edition, elsewhere))
            form.search role="search" action=(visit.under_base("/rules")) {
                input type="hidden" name="lang" value=(visit.language.code());
                input type="hidden" name="rules" value=(edition.year());
                input type="search" name="q" value=[&query] aria-label=(visit.line(msg!("web-rules-query")))
                    placeholder=(visit.line(msg!("web-rules-query")));
                button { (visit.label(msg!("web-rules-find"))) }
            }
        }
        @if let Some(query) = &query { section.panel.prose { (found(visit, query, edition, &listed)) } }
        (families(visit, &listed))
    };
    Ok(Page::new(title, body).respond(visit))
}

fn found(visit: &Visit, query: &str, edition: Edition, listed: &[RuleEntry]) -> Markup {
    // Whoever has not left the usual edition may still spell an article as the other does.
    let chosen = Some(edition).filter(|&own| own != Edition::default());
    if let Ok((_, found)) = SubjectId::look_up(None, Some(query), chosen, false) {
        return visit.blocks(&found.document.blocks);
    }
    let (near, query) = (search::nearest(query, listed), quoted(query));
    html! {
        @if near.is_empty() { p { (visit.say(msg!("web-rules-none", query))) } }
        @else { p { (visit.say(msg!("web-rules-near", query))) } (rows(visit, near)) }
    }
}

fn entries(edition: Edition) -> impl Iterator<Item = (SubjectId, RuleEntry)> {
    SubjectId::ALL.into_iter().flat_map(move |subject| {
        let all = subject.reference(None, Some(edition), false).into_iter();
        all.flat_map(|all| all.entries)
            .map(move |entry| (subject, entry))
    })
}

fn families(visit: &Visit, listed: &[RuleEntry]) -> Markup {
    html! {
        div.families {
            @for family in listed.chunk_by(|a, b| a.family == b.family) {
                section.panel { h2 { (visit.say(family[0].family.clone())) } (rows(visit, family)) }
            }
        }
    }
}

fn rows<'a>(visit: &Visit, entries: impl IntoIterator<Item = &'a RuleEntry>) -> Markup {
    html! {
        ul.rows {
            @for entry in entries {
                li { a href=(visit.link(&rule_address(entry.slug, entry.edition))) {
                    bdi.article dir="ltr" { (entry.number) }
                    span.name { (visit.label(entry.name.clone())) }
                } }
            }
        }
    }
}

pub(super) fn entry(visit: &Visit) -> PageResult {
    let asked = SubjectId::any_edition(visit.segment(1)).ok_or_else(Refusal::not_found)?;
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
    let practice = topic.map(|topic| fresh::address(subject, &topic, subject.kind_for(&topic)));
    let all = format!("/rules?rules={edition}");
    let body = html! {
        div.narrow {
            div.toolbar {
                a.back href=(visit.link(&all)) { (visit.label(msg!("web-rules-all"))) }
                @if subject.has_editions() { (editions(visit, subject, edition, elsewhere)) }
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
