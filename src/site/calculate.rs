//! A page for each subject's command, made from its parameters.

use maud::{Markup, html};

use super::layout::{self, Page, action, download, download_page};
use super::limits::{self, UPLOAD_BYTES};
use super::upload::{self, DropZone};
use super::{PageResult, Refusal, Visit};
use crate::document::{Block, Detail, Message, Text, code, msg, paragraph};
use crate::formats::{Options, Results, load_event_or_card};
use crate::render::spreadsheet;
use crate::subject::{Call, Command, Parameter, Takes, word};
use crate::subjects::SubjectId;

const SHEET: &str = "xlsx";
const PAGE: &str = "html";

fn heading(command: &Command) -> [Message; 2] {
    let name = command.name;
    [
        msg!(format!("web-calculate-name-{name}")),
        msg!(format!("web-calculate-about-{name}")),
    ]
}

pub(super) fn index(visit: &Visit) -> PageResult {
    let title = msg!("web-calculate-title");
    let body = html! {
        (layout::opening(visit, title.clone(), msg!("web-calculate-lead")))
        div.doors {
            @for command in SubjectId::commands() {
                @let [name, about] = heading(command);
                a.panel href=(visit.link(&format!("/calculate/{}", command.name))) {
                    strong { (visit.label(name)) } span { (visit.label(about)) }
                }
            }
        }
    };
    Ok(Page::new(title, body).respond(visit))
}

fn command(visit: &Visit) -> Result<&'static Command, Refusal> {
    let found = SubjectId::commands().find(|own| own.name == visit.segment(1));
    found.ok_or_else(Refusal::not_found)
}

pub(super) fn form(visit: &Visit) -> PageResult {
    let command = command(visit)?;
    let zone = DropZone {
        name: "file",
        title: msg!("web-tournament-file"),
        advice: msg!("web-tournament-file-advice"),
        takes_many: false,
    };
    let (switches, values): (Vec<_>, Vec<_>) = command
        .parameters
        .iter()
        .partition(|own| own.takes == Takes::Nothing);
    let switches = switches.into_iter().map(|own| (own.name, own.label()));
    let fields = html! {
        section.panel {
            @if let Some(file) = &command.file { (zone.markup(visit, file.is_required)) }
            div.parameters { @for parameter in values { (field(visit, parameter)) } }
            fieldset.choices {
                @for (name, label) in switches.chain([("full", msg!("web-calculate-full"))]) {
                    label { input type="checkbox" name=(name); (visit.label(label)) }
                }
            }
            div.actions { button.primary name="action" value="show" { (visit.label(msg!("web-calculate-show"))) } }
        }
        div #report tabindex="-1" {}
    };
    let [title, lead] = heading(command);
    let body = html! {
        a.back href=(visit.link("/calculate")) { (visit.label(msg!("web-calculate-all"))) }
        (layout::opening(visit, title.clone(), lead))
        (upload::form(visit, &format!("/calculate/{}", command.name), UPLOAD_BYTES, fields))
    };
    Ok(Page::new(title, body)
        .with_script("upload.js")
        .respond(visit))
}

fn field(visit: &Visit, parameter: &Parameter) -> Markup {
    let label = |value: &str| match value.starts_with(char::is_lowercase) {
        true => Text::from(word(value)),
        false => code(value),
    };
    html! {
        label.field {
            span { (visit.label(parameter.label())) }
            @if let Takes::OneOf(values) = parameter.takes {
                select name=(parameter.name) {
                    option value="" {}
                    @for value in values.split('|') { option value=(value) { (visit.line(label(value))) } }
                }
            } @else {
                input name=(parameter.name) dir="ltr" autocomplete="off" spellcheck="false"
                    required[matches!(parameter.takes, Takes::Operand(_))];
                small { (visit.label(parameter.advice())) }
            }
        }
    }
}

pub(super) fn result(visit: &Visit) -> PageResult {
    let (command, wanted) = (command(visit)?, visit.value("action"));
    let file = visit
        .form
        .all("file")
        .next()
        .filter(|_| command.file.is_some());
    let read = file
        .map(|own| own.read(|bytes| load_event_or_card(bytes, Options::default(), |_, _, _| ())));
    let read = read.transpose()?;
    if let Some(Results::Event(tournament)) = read.as_ref().map(|own| &own.value) {
        limits::check_tournament(tournament)?;
    }
    limits::check_players(visit.value("players"))?;
    let call = Call {
        given: &|name| visit.form.text(name).map(str::to_owned),
        results: read.as_ref().map(|own| &own.value),
        standings: SubjectId::standings,
        detail: if visit.value("full").is_some() {
            Detail::Full
        } else {
            Detail::Normal
        },
        is_page: true,
        wants_sheets: wanted == Some(SHEET),
        wants_events: false,
    };
    let computed =
        (command.run)(call).map_err(|fault| Refusal::bad_input(vec![paragraph([fault.line()])]))?;
    match wanted {
        Some(PAGE) => return Ok(download_page(visit, command.name, computed.document)),
        Some(SHEET) => {
            let workbook = spreadsheet::xlsx(&computed.sheets, visit.language)
                .map_err(|_| Refusal::garbled())?;
            return Ok(download(&format!("{}.xlsx", command.name), workbook));
        }
        _ => {}
    }
    let body = html! {
        (layout::warnings(visit, read.as_ref().map_or(&[], |own| &own.warnings)))
        section.panel.prose #document tabindex="-1" { (visit.blocks(&[Block::Section(computed.document)])) }
        div.actions { (action(visit, PAGE, msg!("web-calculate-page"))) (action(visit, SHEET, msg!("web-calculate-sheet"))) }
    };
    let [title, _] = heading(command);
    Ok(layout::result(visit, title, body))
}
