//! The section on one round, whoever words it.

use super::idea::Idea;
use super::results::results;
use crate::document::{Block, Message, msg, paragraph};
use crate::formats::Spot;
use crate::subject::Commission;
use crate::subjects::pairing::grade::Key;
use crate::subjects::pairing::solution::Unpairable;
use crate::tournament::{Round, Tournament};

pub(super) struct Chapter {
    pub round: Round,
    pub title: Message,
    /// Whether the event paired this round otherwise than the rules do.
    pub departs: bool,
    pub blocks: Vec<Block>,
}

/// Writes the rounds in turn, and remembers what they have taught.
pub(super) trait Author {
    fn round(&mut self, scene: &Scene, key: &Key) -> Chapter;

    /// The lessons of the rules that these blocks cite and that the reader has yet to meet.
    fn lessons_for(&mut self, blocks: &[Block], at: At) -> Vec<Block>;

    /// The ideas that have settled something.
    fn taught(&self) -> Vec<Idea>;

    fn appendix(&self) -> Option<Block> {
        None
    }
}

/// One tournament of an article.
pub(super) struct Scene<'a> {
    pub commission: &'a Commission,
    /// Counted from 0.
    pub place: usize,
    pub is_series: bool,
    pub recorded: &'a Tournament,
    /// The same, with its games in board order.
    pub tournament: &'a Tournament,
}

/// A round of an article.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct At {
    /// In a series, counted from 1.
    pub tournament: Option<usize>,
    pub round: Round,
}

impl At {
    pub fn anchor(self) -> String {
        match self.tournament {
            Some(number) => format!("tournament-{number}-round-{}", self.round),
            None => format!("round-{}", self.round),
        }
    }
}

impl Scene<'_> {
    pub fn at(&self, round: Round) -> At {
        let tournament = self.is_series.then_some(self.place + 1);
        At { tournament, round }
    }

    pub fn note_on(&self, round: Round, bracket: u16) -> Vec<Block> {
        self.commission
            .notes
            .at(Spot::Bracket(self.place, round, bracket))
    }

    pub fn chapter(&self, solved: &Result<Key, Unpairable>, author: &mut dyn Author) -> Chapter {
        let mut chapter = match solved {
            Ok(key) => author.round(self, key),
            Err(stuck) => self.unpairable(stuck, author),
        };
        let note = self
            .commission
            .notes
            .at(Spot::Round(self.place, chapter.round));
        chapter.blocks.splice(..0, note);
        chapter
    }

    fn unpairable(&self, stuck: &Unpairable, author: &mut dyn Author) -> Chapter {
        let round = stuck.position.round;
        let mut blocks = stuck.explanation().blocks;
        blocks.extend(author.lessons_for(&blocks, self.at(round)));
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
}
