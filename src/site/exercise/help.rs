//! Hints, the solution step by step, and "why not?".

use maud::{Markup, html};

use super::{Asked, Sitting, unmarkable};
use crate::course;
use crate::document::{Block, Message, msg};
use crate::exercise::{Exercise, Task};
use crate::formats::notation::player_number;
use crate::site::layout::{self, lowered};
use crate::site::{Outcome, Refusal};
use crate::subjects::pairing::engine::{Field, WhatIf, Wish};
use crate::subjects::pairing::explain::unpairable_document;
use crate::subjects::pairing::explain::{self, Detail, Topic, joined, passages};
use crate::subjects::pairing::pictures::{Mistakes, bracket_figures};
use crate::subjects::pairing::trace::Trace;
use crate::tournament::Position;

impl Sitting<'_> {
    pub(super) fn hints(&self) -> Outcome {
        let ladders = course::hints(self.exercise, Some(&self.answer()?)).map_err(unmarkable)?;
        let Some(ladder) = ladders.into_iter().next() else {
            let all_right = vec![Block::Paragraph(msg!("web-no-hint").into())];
            return self.steps(msg!("web-hints"), msg!("web-next-hint"), vec![all_right]);
        };
        let title = match self.has_one_question() {
            true => msg!("web-hints"),
            false => msg!("web-hints-for", number = ladder.question),
        };
        let hints = ladder.hints.into_iter().map(|hint| hint.blocks);
        self.steps(title, msg!("web-next-hint"), hints.collect())
    }

    pub(super) fn solution(&self) -> Outcome {
        let mut steps = Vec::new();
        for asked in self.asked() {
            self.visit.check_time()?;
            let mut own = self.solution_of(asked)?;
            if let Some(first) = own.first_mut().filter(|_| !self.has_one_question()) {
                first.insert(
                    0,
                    Block::Heading(3, msg!("web-question", number = asked.number).into()),
                );
            }
            steps.extend(own);
        }
        self.steps(msg!("course-solution"), msg!("web-next-step"), steps)
    }

    fn solution_of(&self, asked: Asked) -> Result<Vec<Vec<Block>>, Refusal> {
        if asked.question.task == Task::Pair {
            return Ok(decisions(asked.round.trace()?));
        }
        let alone = Exercise {
            questions: vec![asked.question.clone()],
            ..self.exercise.clone()
        };
        let mut blocks = course::solution(&alone).map_err(unmarkable)?.blocks;
        blocks.retain(|block| !matches!(block, Block::Heading(1, _)));
        Ok(vec![lowered(blocks)])
    }

    /// All the steps at once. The script uncovers them one by one.
    fn steps(&self, title: Message, next: Message, steps: Vec<Vec<Block>>) -> Outcome {
        let visit = self.visit;
        let step = |blocks: &[Block], number: usize| -> Markup {
            let count = msg!("web-step-count", number = number, count = steps.len());
            html! {
                li tabindex="-1" {
                    @if steps.len() > 1 { p.count { (visit.label(count)) } }
                    (visit.blocks(blocks))
                }
            }
        };
        let body = html! {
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

    /// The round about which "why not?" is asked: the first that an exercise pairs or questions.
    pub(super) fn inquiry_position(&self) -> Option<&Position> {
        let is_about_pairs = |asked: &Asked| !matches!(asked.question.task, Task::Cards { .. });
        let asked = self.asked().find(is_about_pairs).or(self.asked().next());
        asked.map(|asked| asked.position)
    }

    pub(super) fn why_not(&self) -> Outcome {
        let visit = self.visit;
        let position = self.inquiry_position().ok_or_else(Refusal::garbled)?;
        let player = visit
            .parsed("player", player_number)?
            .ok_or_else(Refusal::garbled)?;
        let wish = visit.parsed("other", |other| match other {
            "bye" => Some(Wish::Bye(player)),
            _ => player_number(other).map(|other| Wish::Pair([player, other])),
        })?;
        let wish = wish.ok_or_else(Refusal::garbled)?;
        let field = Field::new(position);
        let decisions = (field.decide())
            .map_err(|dead_end| Refusal::bad_input(unpairable_document(position, &dead_end)))?;
        let refusal = match field.what_if(&decisions, wish) {
            WhatIf::Granted => None,
            WhatIf::Refused(refusal) => Some(refusal),
            WhatIf::Meaningless if wish == Wish::Pair([player; 2]) => {
                return Err(Refusal::bad_input(msg!("why-same-player", player = player)));
            }
            WhatIf::Meaningless => return Err(Refusal::garbled()),
        };
        let told = explain::why_not(&field, &decisions, wish, refusal.as_deref());
        let body = html! { section.panel.prose { (visit.blocks(&lowered(told.blocks))) } };
        Ok(layout::result(visit, msg!("web-why-not"), body))
    }
}

/// A round's explanation one decision at a time. A bracket's picture comes with its last.
fn decisions(trace: &Trace) -> Vec<Vec<Block>> {
    let mut pictures = bracket_figures(trace, &Mistakes::default());
    pictures.retain(|picture| !picture.is_trivial);
    let mut told = passages(trace, Detail::Normal).into_iter().peekable();
    let mut steps = Vec::new();
    while let Some(passage) = told.next() {
        let bracket = passage.bracket.filter(|&own| {
            (told.peek())
                .is_none_or(|next| next.bracket != Some(own) || next.topic == Topic::Colours)
        });
        let picture = pictures
            .iter()
            .rfind(|picture| Some(picture.bracket) == bracket);
        let mut blocks = joined([passage], 3);
        blocks.extend(picture.map(|picture| Block::Figure(picture.figure.clone())));
        steps.push(blocks);
    }
    steps
}
