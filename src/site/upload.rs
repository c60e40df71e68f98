//! The parts that the forms for files share.

use maud::{Markup, html};

use super::layout::{Page, opening};
use super::limits::UPLOAD_BYTES;
use super::submission::{PostedField, too_many_bytes};
use super::visit::slot;
use super::{Refusal, Response, Visit};
use crate::document::{Detail, Message, Text, msg, paragraph};
use crate::formats::{Options, Read, ReadResult, Roster, notation};
use crate::tournament::{Edition, PlayerId, Tournament};

/// A place to drop files, or to choose them.
pub(super) struct DropZone {
    pub name: &'static str,
    pub title: Message,
    pub advice: Message,
    pub takes_many: bool,
}

impl DropZone {
    pub fn markup(self, visit: &Visit, is_required: bool) -> Markup {
        let count = msg!("web-files-chosen", count = slot("count"));
        html! {
            div.zone {
                label.drop data-many=(visit.pattern(count)) {
                    input type="file" name=(self.name) multiple[self.takes_many] required[is_required];
                    strong { (visit.label(self.title)) }
                    span { (visit.label(self.advice)) }
                    span.button { (visit.label(msg!("web-choose-files"))) }
                    span.chosen role="status" {}
                }
                @if self.takes_many {
                    p.zone-tools {
                        button.plain.folder type="button" { (visit.label(msg!("web-choose-folder"))) }
                        button.plain.empty type="button" hidden { (visit.label(msg!("web-remove-files"))) }
                    }
                }
            }
        }
    }
}

/// A page that takes files, and shows the report on them under its form.
pub(super) fn page(
    visit: &Visit,
    route: &str,
    [title, lead]: [Message; 2],
    zone: DropZone,
    (action, label): (&str, Message),
) -> Response {
    let fields = html! {
        section.panel {
            (zone.markup(visit, true))
            div.fields {
                (overrides(visit))
                button.primary name="action" value=(action) { (visit.label(label)) }
            }
        }
        div #report tabindex="-1" {}
    };
    let body = html! {
        (opening(visit, title.clone(), lead))
        (form(visit, route, UPLOAD_BYTES, fields))
    };
    Page::new(title, body)
        .with_script("article.js")
        .respond(visit)
}

/// A form that posts files to `route`. Its script refuses what the server would not take.
pub(super) fn form(visit: &Visit, route: &str, most_bytes: usize, fields: Markup) -> Markup {
    html! {
        form #upload method="post" enctype="multipart/form-data" action=(visit.link(route))
            data-most-bytes=(most_bytes) {
            (fields)
            p.notice.refusal #too-large role="alert" hidden { (visit.say(too_many_bytes(most_bytes))) }
        }
    }
}

/// What a user may say about a tournament, over what its file says.
pub(super) fn overrides(visit: &Visit) -> Markup {
    html! {
        label.field {
            span { (visit.label(msg!("web-edition"))) }
            select name="rules" {
                option value="" { (visit.line(msg!("web-as-file"))) }
                @for edition in Edition::ALL {
                    option value=(edition.year()) { (visit.line(edition)) }
                }
            }
        }
        label.field {
            span { (visit.label(msg!("web-total-rounds"))) }
            input name="total-rounds" inputmode="numeric" size="16" autocomplete="off"
                placeholder=(visit.line(msg!("web-as-file")));
        }
    }
}

pub(super) fn options(visit: &Visit) -> Result<Options, Refusal> {
    Ok(Options {
        rules: visit.edition()?,
        total_rounds: visit.parsed("total-rounds", notation::round)?,
    })
}

const DETAILS: [(&str, Detail); 3] = [
    ("brief", Detail::Brief),
    ("normal", Detail::Normal),
    ("full", Detail::Full),
];

pub(super) fn detail_field(visit: &Visit, field: &str) -> Markup {
    let chosen = visit.value(field).unwrap_or("normal");
    html! {
        label.field {
            span { (visit.label(msg!("web-detail"))) }
            select name=(field) {
                @for (name, _) in DETAILS {
                    option value=(name) selected[name == chosen] {
                        (visit.line(msg!("web-detail-name", detail = Text::Key(name))))
                    }
                }
            }
        }
    }
}

pub(super) fn detail(visit: &Visit, field: &str) -> Result<Detail, Refusal> {
    let named = |word: &str| DETAILS.iter().find(|own| own.0 == word).map(|own| own.1);
    Ok(visit.parsed(field, named)?.unwrap_or_default())
}

/// The one whom a field names, by name or number.
pub(super) fn player(
    visit: &Visit,
    field: &str,
    tournament: &Tournament,
) -> Result<Option<PlayerId>, Refusal> {
    let named = visit
        .value(field)
        .map(|typed| Roster::from(tournament).player(typed));
    (named.transpose()).map_err(|fault| Refusal::bad_input(vec![paragraph([fault.line()])]))
}

/// The files of this name, of which there is at least one.
pub(super) fn files<'a>(visit: &'a Visit, name: &str) -> Result<Vec<&'a PostedField>, Refusal> {
    let files: Vec<&PostedField> = visit.form.all(name).collect();
    match files.is_empty() {
        true => Err(Refusal::bad_input(msg!("web-no-file"))),
        false => Ok(files),
    }
}

impl PostedField {
    pub(super) fn read<T>(
        &self,
        read: impl FnOnce(&[u8]) -> ReadResult<T>,
    ) -> Result<Read<T>, Refusal> {
        read(&self.bytes).map_err(|faults| Refusal::faulty(&self.file, &faults))
    }
}
