//! Hints: where to look, then the rule, then the step itself.

mod pairing;
mod questions;

use crate::document::{Block, Document, Message, Text, Tone, msg, unpairable_document};
use crate::engine;
use crate::exercise::{Answer, Exercise, Task};
use crate::grade::{Marked, Paper, Unmarkable};
use crate::rules::Rule;
use crate::tournament::{Edition, Position};
use crate::trace::Trace;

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

    /// What the marking says of the first mistake alone, without the right boards beside it. For
    /// spotting an error, that is the first mistake in the published pairing.
    fn first_mistake(&self) -> Vec<Block> {
        let Some(mut question) = self.marked.questions.first().cloned() else {
            return Vec::new();
        };
        question.findings.truncate(1);
        question.published_errors.truncate(1);
        let mut blocks = question.blocks(3);
        let boards = blocks
            .iter()
            .position(|block| matches!(block, Block::Table(_)));
        let start = match (boards, &question.task) {
            (Some(boards), _) => boards + 1,
            (None, Task::SpotError { .. }) => blocks.len().saturating_sub(1),
            (None, _) => 0,
        };
        without_cost(blocks.split_off(start))
    }
}

/// Findings end with a quiet line on what they cost, which means nothing outside a marking.
pub(super) fn without_cost(mut blocks: Vec<Block>) -> Vec<Block> {
    for block in &mut blocks {
        if let Block::Indented(body) = block {
            body.pop_if(|last| matches!(last, Block::Paragraph(Text::Toned(Tone::Quiet, _))));
        }
    }
    blocks
}

fn say(sentences: impl IntoIterator<Item = Message>) -> Block {
    Block::Paragraph(Text::Run(sentences.into_iter().map(Text::from).collect()))
}
