//! The section on one round: the problem, its solution, and what was in fact played.

use super::citations::cited;
use super::headline::headline;
use super::idea::Idea;
use super::results::results;
use super::solution::solution;
use super::syllabus::Syllabus;
use super::{paragraph, round_anchor};
use crate::document::{Block, Message, Text, msg};
use crate::formats::Loaded;
use crate::subjects::pairing::engine;
use crate::subjects::pairing::explain::unpairable_document;
use crate::subjects::pairing::grade::{Audited, audit, audits_document};
use crate::subjects::pairing::trace::{DeadEnd, Trace};
use crate::tournament::{Position, Round, Tournament};

pub(super) struct Chapter {
    pub round: Round,
    pub title: Message,
    /// Whether the event paired this round otherwise than the rules do.
    pub departs: bool,
    blocks: Vec<Block>,
}

impl Chapter {
    pub fn into_blocks(self) -> impl Iterator<Item = Block> {
        let heading = Block::AnchoredHeading {
            level: 2,
            anchor: round_anchor(self.round),
            text: self.title.into(),
        };
        [heading].into_iter().chain(self.blocks)
    }
}

/// Writes the rounds in turn, and remembers what they have taught.
pub(super) struct Author<'a> {
    pub loaded: &'a Loaded,
    /// The same tournament, with its games in board order.
    pub tournament: &'a Tournament,
    pub is_folded: bool,
    pub syllabus: Syllabus,
}

impl Author<'_> {
    pub fn chapter(&mut self, position: &Position) -> Chapter {
        match engine::trace(position) {
            Ok(trace) => self.paired(&trace),
            Err(stuck) => self.unpairable(position, &stuck.dead_end),
        }
    }

    fn paired(&mut self, trace: &Trace) -> Chapter {
        let round = trace.position.round;
        let solution = solution(trace, &mut self.syllabus, self.is_folded);
        let departure = self.departure(round);
        let departs = !departure.is_empty();
        let answer = [
            solution.steps,
            departure,
            results(self.tournament, &trace.position),
        ]
        .concat();
        let mut blocks = solution.problem;
        if self.is_folded {
            if !solution.lessons.is_empty() {
                blocks.push(Block::Heading(3, msg!("article-needed").into()));
                blocks.push(Block::Aside(solution.lessons));
            }
            let summary = msg!("article-fold", round = round);
            blocks.push(Block::Folded(summary.into(), answer));
        } else {
            blocks.extend(answer);
        }
        Chapter {
            round,
            title: headline(round, &solution.news),
            departs,
            blocks,
        }
    }

    fn unpairable(&mut self, position: &Position, dead_end: &DeadEnd) -> Chapter {
        let round = position.round;
        let mut blocks = below(2, unpairable_document(position, dead_end).blocks);
        blocks.extend(self.lessons_for(&blocks, round));
        if round < self.tournament.next_round() {
            blocks.push(paragraph([msg!("article-arbiter-decided")]));
            blocks.extend(results(self.tournament, position));
        }
        Chapter {
            round,
            title: msg!("article-round-unpairable", round = round),
            departs: false,
            blocks,
        }
    }

    /// The audit's findings on a recorded round that is not paired as the rules require.
    fn departure(&mut self, round: Round) -> Vec<Block> {
        let audit = audit(self.loaded, Some(round)).ok();
        let Some(audit) = audit.filter(|audit| !audit.is_correct()) else {
            return Vec::new();
        };
        let audited = Audited {
            file: String::new(),
            outcome: Ok(audit),
        };
        let mut blocks = vec![
            Block::Heading(3, Text::from(msg!("article-departure"))),
            paragraph([msg!("article-departure-lead")]),
        ];
        blocks.extend(below(3, audits_document(&[audited]).blocks));
        blocks.extend(self.lessons_for(&blocks, round));
        blocks.push(paragraph([msg!("article-departure-end")]));
        blocks
    }

    /// The lessons of the rules that these blocks cite and that the reader has yet to meet.
    fn lessons_for(&mut self, blocks: &[Block], round: Round) -> Option<Block> {
        let ideas: Vec<Idea> = cited(blocks).into_iter().map(Idea::Rule).collect();
        let lessons = self.syllabus.teach(&ideas, round, &[]);
        (!lessons.is_empty()).then_some(Block::Aside(lessons))
    }
}

/// Another document's blocks, to stand under a heading of this level in place of its outer ones.
fn below(level: u8, blocks: Vec<Block>) -> Vec<Block> {
    let fitted = blocks.into_iter().filter_map(|block| match block {
        Block::Heading(own, _) if own < level => None,
        Block::Heading(own, text) => Some(Block::Heading(own + 1, text)),
        block => Some(block),
    });
    fitted.collect()
}
