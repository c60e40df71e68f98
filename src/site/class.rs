//! Marks the answers of a class.

use maud::{Markup, html};

use super::layout::{self, action, download, download_page};
use super::upload::{self, DropZone};
use super::{PageResult, Refusal, Response, Visit, limits};
use crate::document::{Block, Document, Text, msg};
use crate::exercise::read_exercise;
use crate::formats::{Fault, notation};
use crate::marking::{Class, Examiner, Script};
use crate::render::spreadsheet;
use crate::subject::Unmarkable;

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
    let heading = [msg!("web-class-title"), msg!("web-class-lead")];
    let button = ("table", msg!("web-class-mark"));
    Ok(upload::page(
        visit,
        "/class",
        heading,
        vec![exercise, answers],
        button,
    ))
}

pub(super) fn mark(visit: &Visit) -> PageResult {
    let (class, warnings) = marked(visit)?;
    if let Some(number) = visit.parsed("sheet", notation::whole_number)? {
        let mut sheets = class.scripts.iter().zip(class.sheet_names()).zip(1..);
        let ((script, name), _) = (sheets.find(|s| s.1 == number)).ok_or_else(Refusal::garbled)?;
        return Ok(download_page(visit, &name, script.sheet()));
    }
    let saved = |name, bytes: std::io::Result<Vec<u8>>| {
        Ok(download(name, bytes.map_err(|_| Refusal::failed())?))
    };
    match visit.value("action").unwrap_or("table") {
        "table" => Ok(report(visit, &class, &warnings)),
        "sheets" => Ok(download_page(visit, "feedback", all_sheets(&class))),
        "xlsx" => saved(
            "marks.xlsx",
            spreadsheet::xlsx(&class.workbook(), visit.language),
        ),
        "csv" => saved(
            "marks.csv",
            spreadsheet::csv(&class.gradebook(), visit.language),
        ),
        _ => Err(Refusal::garbled()),
    }
}

/// The class, and what had to be assumed about its exercise.
fn marked(visit: &Visit) -> Result<(Class, Vec<Fault>), Refusal> {
    let (mut papers, options) = (upload::files(visit, "exercise")?, upload::options(visit)?);
    // The parts of an exam paper go by the names of their files, however a browser lists them.
    papers.sort_by(|a, b| a.file.cmp(&b.file));
    let (mut exercises, mut warnings) = (Vec::new(), Vec::new());
    for paper in &papers {
        visit.check_time()?;
        let read = paper.read(|bytes| read_exercise(bytes, options))?;
        limits::check_exercise(&read.value)?;
        exercises.push(read.value);
        warnings.extend(read.warnings);
    }
    let examiner = Examiner::new(exercises, None);
    let mut scripts = Vec::new();
    for answer in upload::files(visit, "answers")? {
        visit.check_time()?;
        // Whoever drops a whole folder drops the exercise with it.
        if !papers.iter().any(|paper| paper.bytes == answer.bytes) {
            scripts.push(examiner.mark(&answer.file, Ok(&answer.bytes)));
        }
    }
    let class = examiner.class(scripts);
    match class.marked().next() {
        Some(first) => warnings.extend(first.assumption()),
        None => check_exercise_is_sound(&class.scripts, &papers[0].file)?,
    }
    Ok((class, warnings))
}

/// When nobody could be marked, the exercise may be to blame.
fn check_exercise_is_sound(scripts: &[Script], file: &str) -> Result<(), Refusal> {
    if scripts.is_empty() {
        return Err(Refusal::bad_input(msg!("web-class-no-answers")));
    }
    let blamed = |script: &Script| match script.outcome.as_ref().err()? {
        Unmarkable::Answer(_) => None,
        why => Some(Refusal::unmarkable(file, why.clone())),
    };
    scripts.iter().find_map(blamed).map_or(Ok(()), Err)
}

fn report(visit: &Visit, class: &Class, warnings: &[Fault]) -> Response {
    let body = html! {
        (layout::warnings(visit, warnings))
        section.panel.prose {
            (visit.blocks(&[Block::Section(class.document())]))
            div.actions {
                (action(visit, "xlsx", msg!("web-class-xlsx")))
                (action(visit, "csv", msg!("web-class-csv")))
                (action(visit, "sheets", msg!("web-class-all-sheets")))
            }
        }
        section.panel.prose {
            h2 { (visit.say(msg!("web-class-sheets"))) }
            @for (script, number) in class.scripts.iter().zip(1..) { (sheet(visit, script, number)) }
        }
    };
    layout::result(visit, msg!("web-class-title"), body)
}

fn sheet(visit: &Visit, script: &Script, number: usize) -> Markup {
    html! {
        details.feedback {
            summary { (visit.label(Text::Plain(script.name()))) }
            (visit.blocks_below(2, &[Block::Section(script.sheet())]))
            p { button name="sheet" value=(number) { (visit.label(msg!("web-class-sheet"))) } }
        }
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
