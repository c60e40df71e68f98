//! Hints, the solution step by step, and "why not?".

use maud::{Markup, html};

use super::{ExercisePage, Origin, unmarkable};
use crate::course::{self, Attempt};
use crate::document::{Block, Message, joined, msg, section};
use crate::exercise::Posed;
use crate::formats::notation::player_number;
use crate::site::progress::Stored;
use crate::site::{PageResult, Refusal, layout};
use crate::tournament::Placement;

impl ExercisePage<'_> {
    pub(super) fn hints(&self) -> PageResult {
        let ladder =
            course::hints(self.exercise, &self.answer()?, None, None).map_err(unmarkable)?;
        // Being told what checking would tell is no help.
        let Some(ladder) = ladder else {
            let body = html! { p.notice role="status" { (self.visit.say(msg!("web-no-hint"))) } };
            return Ok(layout::result(self.visit, msg!("web-hints"), body));
        };
        let title = match self.has_one_question() {
            true => msg!("web-hints"),
            false => msg!("web-hints-for", number = ladder.question),
        };
        self.steps(title, msg!("web-next-hint"), ladder.hints.into())
    }

    /// The name under which it counts in a student's progress.
    pub(super) fn attempt(&self) -> Attempt<'_> {
        let entry = match self.origin {
            Origin::Course(entry) => Some(entry),
            _ => None,
        };
        Attempt::new(entry, self.exercise)
    }

    /// The student's progress, with the help that is being given.
    fn helped(&self) -> Markup {
        let mut stored = Stored::of(self.visit);
        stored.progress.help(&self.attempt());
        stored.markup()
    }

    pub(super) fn solution(&self) -> PageResult {
        let mut steps = Vec::new();
        for posed in &self.posed {
            self.visit.check_time()?;
            posed.check().map_err(unmarkable)?;
            let own = posed.task.solution(true).map_err(unmarkable)?.into_iter();
            let mut own = own.map(|step| joined([step]));
            let heading = msg!("common-question-n", number = posed.number);
            steps.extend(own.next().map(|first| match self.has_one_question() {
                true => first,
                false => vec![section(heading, first)],
            }));
            steps.extend(own);
        }
        self.steps(msg!("course-solution"), msg!("web-next-step"), steps)
    }

    /// All the steps at once. The script uncovers them one by one.
    fn steps(&self, title: Message, next: Message, steps: Vec<Vec<Block>>) -> PageResult {
        let visit = self.visit;
        let step = |blocks: &[Block], number: usize| -> Markup {
            let count = msg!("web-step-count", number, count = steps.len());
            html! {
                li tabindex="-1" {
                    @if steps.len() > 1 { p.count { (visit.label(count)) } }
                    (visit.blocks_below(2, blocks))
                }
            }
        };
        let body = html! {
            (self.helped())
            section.panel.prose.stepper {
                h2 { (visit.say(title.clone())) }
                ol.steps { @for (blocks, number) in steps.iter().zip(1..) { (step(blocks, number)) } }
                div.actions hidden {
                    button.primary type="button" data-step="next" { (visit.label(next)) }
                    button type="button" data-step="all" { (visit.label(msg!("web-all-steps"))) }
                }
            }
        };
        Ok(layout::result(visit, title, body))
    }

    /// The question about whose round "why not?" is asked: the first that is about more than facts.
    pub(super) fn inquiry(&self) -> Option<&Posed> {
        let mut all = self.posed.iter();
        all.find(|own| !own.question.kind.asks_for_facts)
            .or(self.posed.first())
    }

    pub(super) fn why_not(&self) -> PageResult {
        let visit = self.visit;
        let posed = self.inquiry().ok_or_else(Refusal::garbled)?;
        let player = visit
            .parsed("player", player_number)?
            .ok_or_else(Refusal::garbled)?;
        let asked = visit.parsed("other", |other| match other {
            "bye" => Some(Placement::Bye(player)),
            _ => player_number(other).map(|other| Placement::Pair([player, other])),
        })?;
        let asked = asked.ok_or_else(Refusal::garbled)?;
        // The page offers no other question that makes no sense.
        let refusal = |reason| match asked == Placement::Pair([player; 2]) {
            true => Refusal::bad_input(reason),
            false => Refusal::garbled(),
        };
        let told = posed
            .situation
            .why_not(asked)
            .map_err(unmarkable)?
            .map_err(refusal)?;
        let body = html! { (self.helped()) section.panel.prose { (visit.blocks(&[Block::Section(told)])) } };
        Ok(layout::result(visit, msg!("web-why-not"), body))
    }
}
