//! The pieces of an explanation, and whom it is for.

use std::cell::RefCell;

use crate::document::{Block, Detail, Message, SolutionStep, Text, bullets};
use crate::subjects::pairing::rules::{ColourGround, Rule};
use crate::tournament::Board;

/// What to tell, and to whom.
#[derive(Clone, Copy, Default)]
pub(crate) struct Audience<'a> {
    pub detail: Detail,
    /// The only bracket to tell, counted from 1.
    pub bracket: Option<u16>,
    /// For the reader of an article, the general sentences that earlier rounds have had. That
    /// reader has lessons in place of the method, and pictures in place of colour histories.
    pub told: Option<&'a RefCell<Vec<Message>>>,
}

impl Audience<'_> {
    /// Whether a general sentence is yet to be said. From now on it counts as said.
    pub fn is_news(&self, sentence: &Message) -> bool {
        let Some(mut told) = self.told.map(RefCell::borrow_mut) else {
            return true;
        };
        let is_news = !told.contains(sentence);
        told.extend(is_news.then(|| sentence.clone()));
        is_news
    }
}

/// What a passage is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The pairing cards, and what follows from them for the whole round.
    Cards,
    /// The terms and the way of working that the brackets use.
    Method,
    /// A bracket's members, parameters and subgroups; it has the bracket's heading. A PPB opens
    /// twice. A routine bracket is told whole in this one passage.
    Opening,
    /// One decision inside a bracket.
    Decision,
    /// The list of a bracket's candidates.
    Candidates,
    /// The candidate accepted, and who floats.
    Result,
    Colours,
    Boards,
}

/// One step of an explanation.
#[derive(Clone, Debug)]
pub(crate) struct Passage {
    pub role: Role,
    /// The bracket, counted from 1, to which it belongs.
    pub bracket: Option<u16>,
    /// The heading of the section that it begins.
    pub heading: Option<Text>,
    /// The rules that it applies.
    pub rules: Vec<Rule>,
    /// The board whose colours it explains, if it is about just one.
    pub board: Option<(Board, ColourGround)>,
    pub blocks: Vec<Block>,
}

impl Passage {
    pub(super) fn new(
        role: Role,
        rules: impl IntoIterator<Item = Rule>,
        blocks: Vec<Block>,
    ) -> Passage {
        let mut rules = Vec::from_iter(rules);
        rules.sort();
        rules.dedup();
        Passage {
            role,
            bracket: None,
            heading: None,
            rules,
            board: None,
            blocks,
        }
    }

    pub(super) fn decision(rules: impl IntoIterator<Item = Rule>, blocks: Vec<Block>) -> Passage {
        Passage::new(Role::Decision, rules, blocks)
    }

    pub(super) fn headed(self, heading: impl Into<Text>) -> Passage {
        let heading = Some(heading.into());
        Passage { heading, ..self }
    }

    /// Whether it carries on the list that the passage before it began.
    pub fn continues_a_list(&self) -> bool {
        matches!(self.blocks.first(), Some(Block::Bullets(_)))
    }
}

impl From<Passage> for SolutionStep {
    fn from(passage: Passage) -> SolutionStep {
        let (heading, blocks) = (passage.heading, passage.blocks);
        SolutionStep { heading, blocks }
    }
}

pub(super) fn bullet(sentences: impl IntoIterator<Item = impl Into<Text>>) -> Block {
    bullets([Text::run(sentences)])
}
