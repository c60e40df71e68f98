//! Hints: where to look, then the rule, then the step itself.

mod pairing;
mod questions;

use crate::document::{Block, Document, Message, Text, msg};
use crate::exercise::{Answer, Exercise, Task};
use crate::subjects::pairing::engine;
use crate::subjects::pairing::explain::unpairable_document;
use crate::subjects::pairing::grade::{Marked, Paper, Unmarkable};
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::Trace;
use crate::tournament::{Edition, Position};

/// The hints for one question.
#[derive(Clone, Debug)]
pub(crate) struct Ladder {
    /// Counted from 1.
    pub question: usize,
    /// The weakest first. They have no headings.
    pub hints: Vec<Document>,
}

impl Ladder {
    /// The hint of this level, counted from 1, under a heading.
    pub fn headed(&self, level: usize) -> Option<Vec<Block>> {
        let hint = self.hints.get(level.checked_sub(1)?)?;
        let heading = msg!("hint-heading", level = level, count = self.hints.len());
        Some([vec![Block::Heading(2, heading.into())], hint.blocks.clone()].concat())
    }
}

/// A ladder for each question that the answer does not get right, aimed at its first mistake.
pub(crate) fn hints(
    exercise: &Exercise,
    answer: Option<&Answer>,
) -> Result<Vec<Ladder>, Unmarkable> {
    let blank = Answer::default();
    let answer = answer.unwrap_or(&blank);
    let marked = Paper::new(exercise.clone()).mark(answer, None)?;
    let mut ladders = Vec::new();
    for (place, reply) in answer.replies(exercise.asked()).iter().enumerate() {
        let mut marked = marked.clone();
        marked.questions = Vec::from_iter(marked.questions.get(place).cloned());
        let Some(question) = marked.questions.first().filter(|_| !marked.is_correct()) else {
            continue;
        };
        let trace = traced(&question.solved.position)?;
        let round = Round {
            trace: &trace,
            marked: &marked,
        };
        let rungs = match &question.task {
            Task::Pair => round.pairing(&question.attempt, &exercise.teaches),
            Task::Cards { columns, .. } => round.cards(columns, &reply.working.cards),
            Task::SpotError { .. } => round.spot(reply),
            Task::WhyNot(wish) => round.why_not(*wish, reply),
        };
        let hints = rungs.into_iter().map(Document::from).collect();
        ladders.push(Ladder {
            question: place + 1,
            hints,
        });
    }
    Ok(ladders)
}

pub(super) fn traced(position: &Position) -> Result<Trace, Unmarkable> {
    engine::trace(position)
        .map_err(|stuck| Unmarkable::Unpairable(unpairable_document(position, &stuck.dead_end)))
}

/// Where to look, the rule, and the step.
type Rungs = [Vec<Block>; 3];

/// The round of one question, and the answer to that question alone, marked.
struct Round<'a> {
    trace: &'a Trace,
    marked: &'a Marked,
}

impl Round<'_> {
    fn edition(&self) -> Edition {
        self.trace.position().edition()
    }

    /// The rule by its article, and how it is applied.
    fn rule(&self, rule: Rule) -> Vec<Block> {
        let edition = self.edition();
        let named = msg!("hint-rule", rule = rule.with_name(edition));
        vec![
            say([named, rule.summary(edition)]),
            say([rule.detail(edition)]),
        ]
    }

    fn first_mistake(&self) -> Vec<Block> {
        let question = self.marked.questions.first();
        question.map_or_else(Vec::new, |question| question.first_mistake(3))
    }
}

fn say(sentences: impl IntoIterator<Item = Message>) -> Block {
    Block::Paragraph(Text::Run(sentences.into_iter().map(Text::from).collect()))
}
