//! The worked answer to each question of an exercise.

use super::hints::traced;
use crate::document::{Block, Document, msg};
use crate::exercise::{Answer, Exercise, Task};
use crate::subjects::pairing::engine::{Field, WhatIf, Wish};
use crate::subjects::pairing::explain::{self, Detail, Topic, joined, passages};
use crate::subjects::pairing::grade::{Paper, Unmarkable};
use crate::tournament::Position;

pub(crate) fn solution(exercise: &Exercise) -> Result<Document, Unmarkable> {
    let unanswered = Paper::new(exercise.clone()).mark(&Answer::default(), None)?;
    let mut document = Document::default();
    document.heading(1, msg!("course-solution"));
    for (question, number) in unanswered.questions.iter().zip(1_usize..) {
        if unanswered.questions.len() > 1 {
            let marks = question.out_of;
            document.heading(2, msg!("course-question", number = number, marks = marks));
        }
        let trace = traced(&question.solved.position)?;
        let mut told = passages(&trace, Detail::Normal);
        document.blocks.extend(match question.task {
            Task::Pair => joined(told, 2),
            Task::Cards { .. } => {
                told.retain(|passage| passage.topic == Topic::Cards);
                joined(told, 2)
            }
            Task::WhyNot(wish) => why_not(trace.position(), wish).unwrap_or_default(),
            Task::SpotError { .. } => question.on_published(2),
        });
    }
    Ok(document)
}

/// What `why --not` says, without its title. `None` if the wish means nothing in this round.
pub(crate) fn why_not(position: &Position, wish: Wish) -> Option<Vec<Block>> {
    let field = Field::new(position);
    let decisions = field.decide().ok()?;
    let refusal = match field.what_if(&decisions, wish) {
        WhatIf::Refused(refusal) => Some(refusal),
        WhatIf::Granted => None,
        WhatIf::Meaningless => return None,
    };
    let mut told = explain::why_not(&field, &decisions, wish, refusal.as_deref()).blocks;
    told.retain(|block| !matches!(block, Block::Heading(1, _)));
    Some(told)
}
