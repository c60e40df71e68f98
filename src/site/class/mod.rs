//! The examiner's desk: marks the answers of a class, from files or from a grid.

mod grid;
mod intake;
mod report;

use maud::html;

use super::layout::{self, Page, download, download_page};
use super::limits::UPLOAD_BYTES;
use super::upload::{self, DropZone};
use super::{PageResult, Refusal, Visit};
use crate::document::{Block, Document, Text, msg};
use crate::formats::notation;
use crate::marking::{Class, ListedBy};
use crate::render::spreadsheet;
use crate::subject::Scheme;
use intake::Intake;

pub(super) fn form(visit: &Visit) -> PageResult {
    let exercise = DropZone {
        name: "exercise",
        title: msg!("web-class-exercise"),
        advice: msg!("web-class-exercise-advice"),
        takes_many: true,
    };
    let answers = DropZone {
        name: "answers",
        title: msg!("web-class-answers"),
        advice: msg!("web-class-answers-advice"),
        takes_many: true,
    };
    let fields = html! {
        section.panel {
            div.pair-of { (exercise.markup(visit, true)) (answers.markup(visit, false)) }
            details.message {
                summary { (visit.label(msg!("web-class-message"))) }
                label.field {
                    span { (visit.label(msg!("web-class-message-advice"))) }
                    textarea #message rows="4" dir="auto" data-name=(visit.line(msg!("web-class-message-name"))) {}
                }
                p { button #add-message type="button" { (visit.label(msg!("web-class-message-add"))) } }
            }
            div.fields {
                (upload::overrides(visit))
                label.field {
                    span { (visit.label(msg!("web-class-scheme"))) }
                    select name="scheme" {
                        option value="" { (visit.line(msg!("web-as-file"))) }
                        @for scheme in Scheme::ALL {
                            option value=(scheme.word()) { (visit.line(msg!("web-class-scheme-name", scheme = Text::Key(scheme.word())))) }
                        }
                    }
                }
                button.primary name="action" value="table" { (visit.label(msg!("web-class-mark"))) }
            }
        }
        @for name in ["grid", "rulings", "ruling"] { input type="hidden" name=(name); }
        div #desk {}
        div #report tabindex="-1" {}
    };
    let body = html! {
        (layout::opening(visit, msg!("web-class-title"), msg!("web-class-lead")))
        (upload::form(visit, "/class", UPLOAD_BYTES, fields))
    };
    Ok(Page::new(msg!("web-class-title"), body)
        .with_script("desk.js")
        .respond(visit))
}

pub(super) fn mark(visit: &Visit) -> PageResult {
    let files = intake::dropped(visit)?;
    let (intake, language) = (Intake::new(visit, &files)?, visit.language);
    let action = visit.value("action").unwrap_or("table");
    match action {
        "open" => return grid::desk(visit, &intake),
        "grid" => {
            return Ok(download(
                "answers.csv",
                format!("\u{feff}{}", visit.form.text("grid").unwrap_or_default()),
            ));
        }
        _ => {}
    }
    let (class, notices) = intake.marked(visit)?;
    if let Some(number) = visit.parsed("sheet", notation::whole_number)? {
        let mut sheets = class.scripts.iter().zip(class.sheet_names()).zip(1..);
        let ((script, name), _) = (sheets.find(|s| s.1 == number)).ok_or_else(Refusal::garbled)?;
        return Ok(download_page(visit, &name, script.sheet()));
    }
    let saved = |name, bytes: std::io::Result<Vec<u8>>| {
        Ok(download(name, bytes.map_err(|_| Refusal::failed())?))
    };
    let list = |by| {
        Ok(download_page(
            visit,
            "results",
            class.results(by).map_err(Refusal::bad_input)?,
        ))
    };
    match action {
        "table" => Ok(report::report(visit, &class, &notices)),
        "sheets" => Ok(download_page(visit, "feedback", all_sheets(&class))),
        "xlsx" => saved("marks.xlsx", spreadsheet::xlsx(&class.workbook(), language)),
        "csv" => saved("marks.csv", spreadsheet::csv(&class.gradebook(), language)),
        "rulings" => saved(
            "adjustments.csv",
            spreadsheet::csv(&class.rulings(), language),
        ),
        "by-name" => list(ListedBy::Name),
        "by-paper" => list(ListedBy::Paper),
        _ => Err(Refusal::garbled()),
    }
}

/// Every sheet, each on paper of its own.
fn all_sheets(class: &Class) -> Document {
    let sheets = class
        .scripts
        .iter()
        .map(|script| vec![Block::Section(script.sheet())]);
    Vec::from_iter(sheets).join(&Block::PageBreak).into()
}
