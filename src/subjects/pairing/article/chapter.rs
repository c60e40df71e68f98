//! The section on one round: the problem, its solution, and what was in fact played.

use super::citations::cited;
use super::headline::headline;
use super::idea::Idea;
use super::results::results;
use super::steps::worked;
use super::taught::Taught;
use crate::document::{Block, Message, msg, paragraph, section};
use crate::subjects::pairing::explain::Audience;
use crate::subjects::pairing::grade::{Key, difference};
use crate::subjects::pairing::solution::Unpairable;
use crate::tournament::{Position, Round, Tournament};

pub(super) struct Chapter {
    pub round: Round,
    pub title: Message,
    /// Whether the event paired this round otherwise than the rules do.
    pub departs: bool,
    pub blocks: Vec<Block>,
}

/// Writes the rounds in turn, and remembers what they have taught.
pub(super) struct Author<'a> {
    /// As it is recorded.
    pub recorded: &'a Tournament,
    /// The same tournament, with its games in board order.
    pub tournament: &'a Tournament,
    pub is_folded: bool,
    pub audience: Audience<'a>,
    pub taught: Taught,
}

impl Author<'_> {
    pub fn chapter(&mut self, position: Position) -> Chapter {
        match Key::new(self.recorded, position) {
            Ok(key) => self.paired(&key),
            Err(stuck) => self.unpairable(&stuck),
        }
    }

    fn paired(&mut self, key: &Key) -> Chapter {
        let round = key.position.round;
        let worked = worked(key, &mut self.taught, self.audience, self.is_folded);
        let departure = self.departure(key);
        let departs = departure.is_some();
        let mut answer = worked.steps;
        answer.extend(departure);
        answer.push(results(self.tournament, &key.position));
        let mut blocks = worked.problem;
        if self.is_folded {
            if !worked.lessons.is_empty() {
                blocks.push(section(
                    msg!("article-needed"),
                    vec![Block::Aside(worked.lessons)],
                ));
            }
            let summary = msg!("article-fold", round);
            blocks.push(Block::Folded(summary.into(), answer));
        } else {
            blocks.extend(answer);
        }
        Chapter {
            round,
            title: headline(round, &worked.news),
            departs,
            blocks,
        }
    }

    fn unpairable(&mut self, stuck: &Unpairable) -> Chapter {
        let round = stuck.position.round;
        let mut blocks = stuck.explanation().blocks;
        blocks.extend(self.lessons_for(&blocks, round));
        if round < self.tournament.next_round() {
            blocks.push(paragraph([msg!("article-arbiter-decided")]));
            blocks.push(results(self.tournament, &stuck.position));
        }
        Chapter {
            round,
            title: msg!("article-round-unpairable", round),
            departs: false,
            blocks,
        }
    }

    /// The audit's findings on a recorded round that is not paired as the rules require.
    fn departure(&mut self, key: &Key) -> Option<Block> {
        let round = key.position.round;
        let mut blocks = vec![paragraph([msg!("article-departure-lead")])];
        blocks.extend(
            match difference(key, self.recorded.recorded_pairing(round)?) {
                Ok(found) => found?.blocks(key),
                Err(stuck) => stuck.explanation().blocks,
            },
        );
        let lessons = self.lessons_for(&blocks, round);
        blocks.extend(lessons);
        blocks.push(paragraph([msg!("article-departure-end")]));
        Some(section(msg!("article-departure"), blocks))
    }

    /// The lessons of the rules that these blocks cite and that the reader has yet to meet.
    fn lessons_for(&mut self, blocks: &[Block], round: Round) -> Option<Block> {
        let ideas: Vec<Idea> = cited(blocks).into_iter().map(Idea::Rule).collect();
        let lessons = self.taught.teach(&ideas, round, &[]);
        (!lessons.is_empty()).then_some(Block::Aside(lessons))
    }
}
