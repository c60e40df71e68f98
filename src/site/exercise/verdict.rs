//! The marking of an answer, for the page that sent it.

use maud::{Markup, html};

use super::{ExercisePage, unmarkable};
use crate::document::{Block, msg};
use crate::marking::{Marked, Paper};
use crate::site::{PageResult, Refusal, layout};
use crate::tournament::PlayerId;

impl ExercisePage<'_> {
    pub(super) fn verdict(&self) -> PageResult {
        let (visit, mut answer) = (self.visit, self.answer()?);
        if answer.is_blank() {
            return Err(Refusal::bad_input(msg!("web-nothing-to-check")));
        }
        answer.student = None;
        let marked = Paper::new(self.exercise.clone())
            .mark(&answer, None)
            .map_err(unmarkable)?;
        // The boards carry the marks, and the right pairing would end the exercise.
        let feedback = Block::Section(marked.feedback(Some(msg!("web-compare"))));
        let mut pictures = Vec::new();
        for question in marked.questions.iter().filter(|q| !q.is_correct()) {
            pictures.extend(
                question
                    .posed
                    .task
                    .pictures(&question.reply)
                    .map_err(unmarkable)?,
            );
        }
        let body = html! {
            section.panel.verdict data-verdict=(if marked.is_correct() { "right" } else { "wrong" }) {
                div.prose { (visit.blocks(&[feedback])) }
                @if !pictures.is_empty() { div.pictures { (visit.blocks(&pictures)) } }
            }
            (self.board_marks(&marked))
        };
        Ok(layout::result(visit, msg!("web-check"), body))
    }

    /// What the marking says of each board, for the script to put on that board.
    fn board_marks(&self, marked: &Marked) -> Markup {
        html! {
            div.marks hidden {
                @for question in &marked.questions {
                    @for (placement, mark) in question.judged.comparison.iter().flat_map(|own| &own.verdicts) {
                        @let entry = Vec::from_iter(placement.players().iter().map(PlayerId::to_string)).join("-");
                        span data-question=(question.posed.number) data-entry=(entry) { (self.visit.label(mark.clone())) }
                    }
                }
            }
        }
    }
}
