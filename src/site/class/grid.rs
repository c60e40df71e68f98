//! The grid into which an examiner types what was written on paper.

use maud::{Markup, html};

use super::intake::Intake;
use crate::document::{Text, code, msg, paragraph};
use crate::exercise::Posed;
use crate::marking::Paper;
use crate::site::layout::{self, action};
use crate::site::{PageResult, Refusal, Visit};
use crate::subject::Extent;

pub(super) fn desk(visit: &Visit, intake: &Intake) -> PageResult {
    let papers = intake.examiner.papers();
    let first = papers.first().ok_or_else(Refusal::garbled)?;
    let posed = first
        .pose(None)
        .map_err(|fault| Refusal::bad_input(vec![paragraph([fault.line()])]))?;
    let is_exam = papers.len() > 1;
    let body = html! {
        details.panel #grid data-name=(intake.name()) data-grows[!is_exam] {
            summary { (visit.label(msg!("web-grid-title", questions = posed.len(), papers = papers.len()))) }
            p.advice { (visit.say(msg!("web-grid-advice", dash = code("-")))) }
            p.cell-advice role="status" {}
            div.grid-frame { table {
                thead { tr {
                    th scope="col" data-heading="student" { (visit.label(msg!("common-student"))) }
                    @if is_exam { th scope="col" data-heading="paper" { (visit.label(msg!("common-paper"))) } }
                    @for question in &posed { (heading(visit, question)) }
                } }
                tbody { @for paper in papers { (row(visit, is_exam.then_some(paper), &posed)) } }
            } }
            div.actions {
                button.primary name="action" value="table" { (visit.label(msg!("web-grid-mark"))) }
                (action(visit, "grid", msg!("web-grid-download")))
                button #clear-desk type="button" data-question=(visit.line(msg!("web-grid-clear-question"))) {
                    (visit.label(msg!("web-grid-clear")))
                }
            }
        }
    };
    Ok(layout::result(visit, msg!("web-class-title"), body))
}

fn heading(visit: &Visit, posed: &Posed) -> Markup {
    let is_long = matches!(posed.extent(), Some(Extent::Seats(_) | Extent::Rows(..)));
    html! {
        th.long[is_long] scope="col" data-heading=(posed.entry_heading()) data-question=(posed.number) {
            (visit.label(msg!("grade-class-question", number = posed.number)))
            small { (visit.label(posed.question.kind.title())) }
            template {
                strong { (visit.label(msg!("common-question-n", number = posed.number))) } " "
                (visit.label(posed.typing_advice()))
            }
        }
    }
}

fn row(visit: &Visit, paper: Option<&Paper>, posed: &[Posed]) -> Markup {
    let exercise = paper.map(Paper::exercise);
    let id = exercise.and_then(|own| own.paper.as_deref());
    let cell = |title: Text, text: Option<&str>, direction: &str| {
        let label = visit.line(Text::list(id.map(code).into_iter().chain([title])));
        html! { td { textarea rows="1" dir=(direction) aria-label=(label) spellcheck="false" autocapitalize="off" { (text.unwrap_or_default()) } } }
    };
    html! {
        tr {
            (cell(msg!("common-student").into(), exercise.and_then(|own| own.student.as_deref()), "auto"))
            @if paper.is_some() { th scope="row" { bdi { (id.unwrap_or_default()) } } }
            @for question in posed { (cell(msg!("common-question-n", number = question.number).into(), None, "ltr")) }
        }
    }
}
