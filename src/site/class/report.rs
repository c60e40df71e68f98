//! The marks of a class, with each student's feedback and the means to overrule it.

use maud::{Markup, html};

use super::intake::grid_name;
use crate::document::{Block, Text, msg};
use crate::marking::{Class, Marked, Script};
use crate::site::layout::{self, action};
use crate::site::{Response, Visit};

pub(super) fn report(visit: &Visit, class: &Class, notices: &[Text]) -> Response {
    let body = html! {
        section.panel.prose #marks {
            (visit.blocks(&[Block::Section(class.document())]))
            @for notice in notices { p.notice { (visit.say(notice.clone())) } }
        }
        section.panel {
            h2 { (visit.say(msg!("web-class-downloads"))) }
            @if let Some(warning) = class.held_back() { p.notice { (visit.say(warning)) } }
            div.actions {
                (action(visit, "xlsx", msg!("web-class-xlsx")))
                (action(visit, "csv", msg!("web-class-csv")))
                (action(visit, "sheets", msg!("web-class-all-sheets")))
                (action(visit, "by-name", msg!("web-class-by-name")))
                @if class.has_papers() { (action(visit, "by-paper", msg!("web-class-by-paper"))) }
                @if !class.rulings().rows.is_empty() { (action(visit, "rulings", msg!("web-class-rulings"))) }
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
    let row = script
        .file
        .strip_prefix(&grid_name(visit))
        .and_then(|rest| rest.strip_prefix(':'));
    let questions = script
        .marked()
        .into_iter()
        .flat_map(|marked| &marked.questions);
    let doubtful = questions.filter(|own| own.ruling.is_none() && own.doubts().next().is_some());
    let doubtful = Vec::from_iter(doubtful.map(|own| own.posed.number.to_string())).join(" ");
    html! {
        details.feedback data-student=(script.name()) data-row=[row] data-doubtful=(doubtful) {
            summary { (visit.label(Text::Plain(script.name()))) " · " (visit.label(script.result())) }
            (visit.blocks_below(2, &[Block::Section(script.feedback())]))
            @if let Some(marked) = script.marked() { (ruling_form(visit, script, marked)) }
            p { button name="sheet" value=(number) { (visit.label(msg!("web-class-sheet"))) } }
        }
    }
}

/// Its fields have no names: the script sends only the one that is used, as a row of a sheet.
fn ruling_form(visit: &Visit, script: &Script, marked: &Marked) -> Markup {
    let field = |title, control| html! { label.field { span { (visit.label(title)) } (control) } };
    let questions = html! {
        select.question {
            @for own in &marked.questions {
                @let (number, out_of) = (own.posed.number, own.posed.out_of);
                option value=(number) { (visit.line(msg!("web-ruling-question", number, marks = own.marks, out_of))) }
            }
            @if script.needs_review() { option value="" { (visit.line(msg!("web-ruling-confirm"))) } }
        }
    };
    let ruled = marked
        .questions
        .iter()
        .filter(|own| own.ruling.is_some())
        .map(|own| own.posed.number);
    html! {
        fieldset.ruling {
            legend { (visit.label(msg!("web-ruling-title"))) }
            div.fields {
                (field(msg!("exam-key-question"), questions))
                (field(msg!("exam-key-marks"), html! { input.marks inputmode="decimal" dir="ltr" autocomplete="off"; }))
                (field(msg!("web-ruling-reason"), html! { input.reason dir="auto" autocomplete="off"; }))
                button.rule type="button" { (visit.label(msg!("web-ruling-apply"))) }
            }
            @for number in ruled {
                button.plain type="button" data-withdraw=(number) hidden { (visit.label(msg!("web-ruling-withdraw", number))) }
            }
            @if marked.confirmation.is_some() {
                button.plain type="button" data-withdraw="" hidden { (visit.label(msg!("web-ruling-unconfirm"))) }
            }
        }
    }
}
