//! The controls that both forms have.

use maud::{Markup, html};

use crate::document::{Message, msg};
use crate::site::Visit;
use crate::site::fresh::is_fit;
use crate::subject::{Difficulty, Kind, Topic};
use crate::subjects::SubjectId;
use crate::tournament::Edition;

pub(super) fn field(visit: &Visit, title: Message, control: Markup) -> Markup {
    html! { label.field { span { (visit.label(title)) } (control) } }
}

pub(super) fn line(visit: &Visit, name: &str, title: Message) -> Markup {
    html! { label.field.wide { span { (visit.label(title)) } input name=(name) dir="auto" autocomplete="off"; } }
}

pub(super) fn lines(visit: &Visit, name: &str, title: Message) -> Markup {
    html! { label.field.wide { span { (visit.label(title)) } textarea name=(name) rows="3" dir="auto" {} } }
}

/// `usual` says what leaving it empty means.
pub(super) fn number(visit: &Visit, name: &str, title: Message, usual: Message) -> Markup {
    field(
        visit,
        title,
        html! { input name=(name) inputmode="decimal" autocomplete="off" placeholder=(visit.line(usual)); },
    )
}

/// A kind's value in a list: its subject, and its own name.
pub(super) fn kind_value(subject: SubjectId, kind: &Kind) -> String {
    format!("{}:{}", subject.key(), kind.key())
}

pub(super) fn kind_named(value: &str) -> Option<(SubjectId, &'static Kind)> {
    let (subject, kind) = value.split_once(':')?;
    let subject = SubjectId::in_file(subject).ok()?;
    Some((subject, subject.kind(kind).ok()?))
}

pub(super) fn kinds(visit: &Visit, subjects: &[SubjectId], edition: Edition) -> Markup {
    let options = html! {
        @for subject in subjects {
            optgroup label=(visit.line(subject.title(edition))) {
                @for kind in subject.kinds() { option value=(kind_value(*subject, kind)) { (visit.line(kind.title())) } }
            }
        }
    };
    field(
        visit,
        msg!("exam-key-kind"),
        html! { select name="kind" { (options) } },
    )
}

/// Each rule names the kinds that can test it, and the script offers only those that fit.
pub(super) fn generated(visit: &Visit, edition: Edition) -> Markup {
    let option = |subject: SubjectId, topic: &Topic| {
        let kinds = subject
            .kinds()
            .into_iter()
            .filter(|kind| is_fit(subject, topic, kind))
            .map(|kind| kind_value(subject, kind));
        html! { option value=(topic.slug) data-kinds=(Vec::from_iter(kinds).join(" ")) { (visit.line(topic.name.clone())) } }
    };
    let any = || msg!("web-make-any");
    html! {
        label.field.wide {
            span { (visit.label(msg!("common-rule"))) }
            select name="teach" required {
                option value="" { (visit.line(msg!("web-choose"))) }
                @for subject in SubjectId::ALL {
                    @let mut topics = subject.topics(edition);
                    @let () = topics.sort_by_key(|topic| topic.article);
                    @for family in topics.chunk_by(|a, b| a.family == b.family) {
                        optgroup label=(visit.line(family[0].family.clone())) { @for topic in family { (option(subject, topic)) } }
                    }
                }
            }
        }
        (number(visit, "players", msg!("web-players"), any()))
        (number(visit, "round", msg!("common-round"), any()))
        (field(visit, msg!("exam-key-difficulty"), html! {
            select name="difficulty" {
                option value="" { (visit.line(any())) }
                @for level in Difficulty::ALL { option value=(level.word()) { (visit.line(level.name())) } }
            }
        }))
    }
}
