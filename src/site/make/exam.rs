//! An exam from a form or a blueprint: its folder as one file, and its pages ready to print.

use std::cell::Cell;

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{Markup, html};

use super::blueprint::Written;
use super::fields::{field, generated, kinds, line, lines, number};
use crate::document::{Block, Text, msg, paragraph};
use crate::exam::{Blueprint, Exam, INSTRUCTOR, Job, read_blueprint, set_exam};
use crate::formats::archive::pack;
use crate::marking::file_stem;
use crate::render::html::Html;
use crate::site::visit::slot;
use crate::site::{PageResult, Refusal, Visit, layout};
use crate::subject::{Rubric, Unsolvable};
use crate::subjects::SubjectId;
use crate::tournament::Edition;

pub(super) fn form(visit: &Visit, edition: Edition) -> Markup {
    html! {
        form.panel #exam method="post" enctype="multipart/form-data" action=(visit.link("/make")) {
            h2 { (visit.say(msg!("web-make-exam"))) }
            input type="hidden" name="rules" value=(edition.year());
            div.fields {
                (line(visit, "title", msg!("web-make-own-title")))
                (number(visit, "minutes", msg!("web-make-minutes"), msg!("web-make-unlimited")))
                (number(visit, "pass", msg!("web-make-pass"), msg!("web-make-percent", percent = Rubric::default().pass)))
                (number(visit, "seed", msg!("web-make-seed"), msg!("web-make-new-seed")))
            }
            div.fields {
                (lines(visit, "students", msg!("web-make-students")))
                (lines(visit, "instructions", msg!("web-make-instructions")))
            }
            ol.questions {}
            template { li { (question(visit, edition)) } }
            div.actions {
                button.add type="button" { (visit.label(msg!("web-make-add"))) }
                button.primary name="action" value="exam" { (visit.label(msg!("web-make-papers"))) }
            }
            details.blueprint {
                summary { (visit.label(msg!("web-make-blueprint"))) }
                p.advice { (visit.say(msg!("web-make-blueprint-advice"))) }
                input type="file" name="blueprint" aria-label=(visit.line(msg!("web-make-blueprint")));
            }
            div.outcome tabindex="-1" {}
        }
    }
}

/// The script numbers the names of its fields, and shows the part that fits its kind.
fn question(visit: &Visit, edition: Edition) -> Markup {
    let tool = |name: &str, sign: &str, label| {
        let label = visit.line(label);
        html! { button type="button" data-do=(name) aria-label=(label) title=(label) { (sign) } }
    };
    let check = |name: &str, value: &str, label| html! { label.check { input type="checkbox" name=(name) value=(value); (visit.label(label)) } };
    html! {
        fieldset.question {
            legend data-text=(visit.pattern(msg!("common-question-n", number = slot("number")))) {}
            div.fields {
                (kinds(visit, &SubjectId::IN_FILES, edition))
                (number(visit, "marks", msg!("exam-key-marks"), msg!("web-make-usual")))
                div.tools { (tool("raise", "↑", msg!("web-make-raise"))) (tool("remove", "×", msg!("web-make-remove"))) }
            }
            fieldset.fields data-for="generated" {
                (generated(visit, edition))
                (check("given", "results", msg!("web-make-bare")))
            }
            fieldset.fields data-for="choice" {
                (lines(visit, "text", msg!("web-make-text")))
                (lines(visit, "choices", msg!("web-make-choices")))
                (field(visit, msg!("web-make-right"), html! { input name="answer" dir="ltr" required autocomplete="off" placeholder="A"; }))
                (check("order", "fixed", msg!("web-make-fixed")))
            }
            fieldset.fields data-for="written" {
                (lines(visit, "text", msg!("web-make-text")))
                (lines(visit, "answer", msg!("web-make-model")))
            }
        }
    }
}

pub(super) fn made(visit: &Visit) -> PageResult {
    let (source, blueprint, mut notes) = match visit.form.all("blueprint").next() {
        Some(file) => {
            let read = file.read(read_blueprint)?;
            let warnings = read.warnings.iter().map(|own| paragraph([own.line()]));
            (file.bytes.clone(), read.value, warnings.collect())
        }
        None => {
            let written = Written::new(visit)?;
            let read = read_blueprint(written.yaml.as_bytes())
                .map_err(|faults| Refusal::bad_input(written.told(&faults)))?;
            let warnings = written.told(&read.warnings);
            (written.yaml.into(), read.value, warnings)
        }
    };
    let exam = set(visit, &blueprint)?;
    notes.extend(exam.warnings().map(|warning| paragraph([warning])));
    let unsolvable = |why: Unsolvable| Refusal::bad_input(*why.0);
    let mut files = exam.shared_files(visit.language).map_err(unsolvable)?;
    for (done, paper) in exam.papers.iter().enumerate() {
        visit.check_time()?;
        visit.progress(done, exam.papers.len());
        files.extend(exam.files_of(paper, visit.language).map_err(unsolvable)?);
    }
    files.push((format!("{INSTRUCTOR}/blueprint.yaml"), source));
    let archive = pack(&files).map_err(|_| Refusal::failed())?;
    let body = outcome(
        visit,
        &exam,
        &notes,
        &archive,
        exam.printouts().map_err(unsolvable)?,
    );
    Ok(layout::result(visit, msg!("web-make-exam"), body))
}

fn set(visit: &Visit, blueprint: &Blueprint) -> Result<Exam, Refusal> {
    let (done, total) = (Cell::new(0), blueprint.searches() as usize);
    let search = |job: &Job| {
        visit.progress(done.replace(done.get() + 1).min(total), total);
        visit.check_time().ok().map(|()| job.run())
    };
    let seed = blueprint.seed.unwrap_or(visit.seed() % 1_000_000);
    let exam = set_exam(blueprint, seed, visit.language, &|jobs| {
        jobs.iter().map_while(search).collect()
    });
    visit.check_time()?;
    exam.map_err(Refusal::bad_input)
}

/// It carries all that its buttons give, so that the exam is searched for only once.
fn outcome(
    visit: &Visit,
    exam: &Exam,
    notes: &[Block],
    archive: &[u8],
    printouts: [Vec<Block>; 3],
) -> Markup {
    let stem = Some(file_stem(&exam.title)).filter(|stem| !stem.is_empty());
    let about = Vec::from_iter(
        [exam.outline()]
            .into_iter()
            .chain(exam.variations())
            .map(|own| paragraph([own])),
    );
    let labels = [
        msg!("web-make-print-papers"),
        msg!("web-make-print-sheets"),
        msg!("web-make-print-key"),
    ];
    html! {
        section.prose {
            h3 { (visit.label(Text::Plain(exam.title.clone()))) }
            (visit.blocks(&about))
            @if !notes.is_empty() { div.notice { (visit.blocks(notes)) } }
            p { strong { (visit.say(msg!("web-make-keep"))) } }
            div.actions {
                button.primary type="button" data-file={ (stem.as_deref().unwrap_or("exam")) ".zip" } data-bytes=(BASE64_STANDARD.encode(archive)) {
                    (visit.label(msg!("web-make-download")))
                }
                @for (label, blocks) in labels.into_iter().zip(printouts) {
                    button.print type="button" { (visit.label(label)) }
                    template { (Html::new(visit.language).blocks(&blocks)) }
                }
            }
        }
    }
}
