//! Passing an exercise on, and handing an answer in, with no file.

use maud::{Markup, html};

use super::{ExercisePage, Origin, unmarkable};
use crate::course::{Statement, solution};
use crate::document::{Block, Message, msg, paragraph};
use crate::exercise::{Exercise, from_link_word, read_exercise, short_text, to_link_word};
use crate::formats::Options;
use crate::site::layout::{self, action, download_page};
use crate::site::{PageResult, Refusal, Visit, limits};

/// The address of a page that needs nothing but it.
pub(in crate::site) fn address(exercise: &Exercise) -> String {
    format!("/shared?exercise={}", to_link_word(&exercise.to_yaml()))
}

/// It also takes a whole link, which may have been made in another copy of the site.
pub(in crate::site) fn shared(visit: &Visit) -> PageResult {
    let Some(given) = visit.value("exercise") else {
        return Ok(visit.redirect("/practice"));
    };
    let word = given
        .rsplit("exercise=")
        .next()
        .and_then(|rest| rest.split(['&', '#']).next());
    let bytes = from_link_word(word.unwrap_or_default(), limits::LINKED_BYTES);
    let bytes = bytes.map_err(|fault| Refusal::bad_input(vec![paragraph([fault.line()])]))?;
    let read = read_exercise(&bytes, Options::default())
        .map_err(|faults| Refusal::faulty(super::FILE_NAME, &faults))?;
    limits::check_exercise(&read.value)?;
    ExercisePage::new(visit, &read.value, Origin::File(read.warnings))?.page()
}

pub(in crate::site) fn link_form(visit: &Visit) -> Markup {
    html! {
        form.fields action=(visit.under_base("/shared")) {
            input type="hidden" name="lang" value=(visit.language.code());
            label.field.wide {
                span { (visit.label(msg!("web-share-paste"))) }
                input name="exercise" dir="ltr" required autocomplete="off";
            }
            button { (visit.label(msg!("web-share-open"))) }
        }
    }
}

/// Its script adds this site's own address before a link, and selects and copies the text.
fn copyable(visit: &Visit, advice: Message, text: &str, is_link: bool) -> Markup {
    html! {
        div.copyable data-link[is_link] {
            label.field {
                span { (visit.label(advice)) }
                textarea readonly dir="ltr" rows=(text.lines().count().max(3)) { (text) }
            }
            p {
                button.copy type="button" { (visit.label(msg!("web-copy"))) } " "
                span role="status" data-done=(visit.line(msg!("web-copied"))) data-failed=(visit.line(msg!("web-copy-failed"))) {}
            }
        }
    }
}

impl ExercisePage<'_> {
    pub(super) fn sharing(&self) -> Markup {
        let visit = self.visit;
        html! {
            details.panel #share open[visit.value("share").is_some()] {
                summary { (visit.label(msg!("web-share"))) }
                (copyable(visit, msg!("web-share-link"), &visit.link(&address(self.exercise)), true))
                p.advice { (visit.say(msg!("web-share-advice"))) }
                div.actions {
                    (action(visit, "exercise", msg!("web-download-exercise")))
                    (action(visit, "statement", msg!("web-share-statement")))
                    (action(visit, "key", msg!("web-share-key")))
                }
            }
        }
    }

    pub(super) fn answer_text(&self) -> PageResult {
        let (visit, answer) = (self.visit, self.answer()?);
        if answer.is_blank() {
            return Err(Refusal::bad_input(msg!("web-nothing-to-check")));
        }
        if answer.student.is_none() {
            return Err(Refusal::bad_input(msg!("web-text-no-name")));
        }
        let text = short_text(&answer, self.exercise);
        Ok(layout::result(
            visit,
            msg!("web-hand-in"),
            copyable(visit, msg!("web-text-advice"), &text, false),
        ))
    }

    pub(super) fn printable(&self, has_solution: bool) -> PageResult {
        let mut sheet = Statement::new(self.exercise, &self.posed).section();
        if has_solution {
            sheet.push(Block::Section(solution(&self.posed).map_err(unmarkable)?));
        }
        let name = self.file_name(if has_solution { "-key" } else { "" });
        Ok(download_page(
            self.visit,
            name.trim_end_matches(".yaml"),
            sheet,
        ))
    }
}
