//! The marking of an answer, for the page that sent it.

use maud::{Markup, html};

use super::{ExercisePage, unmarkable};
use crate::course::ExerciseState;
use crate::document::{Block, Message, msg, paragraph};
use crate::marking::{Marked, Paper};
use crate::site::progress::Stored;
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
        let mut feedback = marked.feedback(Some(msg!("web-compare")));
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
        let (mut stored, attempt) = (Stored::of(visit), self.attempt());
        stored.progress.answer(&attempt, &marked);
        let (verdict, meaning) = standing(&marked, stored.progress.state(&attempt));
        feedback
            .blocks
            .splice(..0, meaning.map(|said| paragraph([said])));
        let body = html! {
            (stored.markup())
            section.panel.verdict data-verdict=(verdict) {
                div.prose { (visit.blocks(&[Block::Section(feedback)])) }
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

/// The verdict's sign, and what it means for the exercise where the marks do not say.
fn standing(marked: &Marked, state: ExerciseState) -> (&'static str, Option<Message>) {
    let mut judged = marked.questions.iter().filter(|own| own.has_marks());
    match marked.is_correct() {
        true if state.helped => ("right", Some(msg!("web-solved-helped"))),
        true => ("right", Some(msg!("web-solved-unaided"))),
        false if judged.all(|own| own.is_correct()) => ("open", Some(msg!("web-unsolved-by-hand"))),
        false if marked.passed => ("open", Some(msg!("web-unsolved-pass"))),
        false => ("wrong", None),
    }
}
