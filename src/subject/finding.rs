//! What is wrong with a reply, or with an exercise, in any subject.

use serde::Serialize;

use super::comparison::Comparison;
use super::rubric::{Marks, Scheme, share};
use crate::document::{Article, Block, Message, Section, Tone, msg, paragraph};
use crate::formats::Fault;
use crate::tournament::{PlayerId, Round};

/// The way in which an answer is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FindingKind {
    /// A player appears twice, is missing or is unknown; or a question is left blank.
    Malformed,
    /// A pair or the bye breaks an absolute criterion.
    Illegal,
    /// The rest of the round cannot be paired.
    Incomplete,
    /// A bracket loses on a quality criterion.
    Worse,
    /// A bracket is as good as the right one, but is generated later.
    Order,
    /// A pair has the wrong colours.
    Colour,
    /// The boards are out of order.
    BoardOrder,
    /// A step of the reasoning is wrong.
    Working,
    /// A part of the answer is not what the rules give, in a subject other than Swiss pairing.
    Wrong,
}

impl FindingKind {
    pub(crate) fn key(self) -> &'static str {
        match self {
            FindingKind::Malformed => "malformed",
            FindingKind::Illegal => "illegal",
            FindingKind::Incomplete => "incomplete",
            FindingKind::Worse => "worse",
            FindingKind::Order => "order",
            FindingKind::Colour => "colour",
            FindingKind::BoardOrder => "board_order",
            FindingKind::Working => "working",
            FindingKind::Wrong => "wrong",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Mistake,
    /// It comes with a mistake that is counted already.
    FollowOn,
    /// Worth saying, but not wrong.
    Remark,
}

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub kind: FindingKind,
    /// The rule that is broken, or that should have been cited. `None` if no rule applies.
    pub article: Option<Article>,
    pub players: Vec<PlayerId>,
    pub weight: Weight,
    pub lost: Marks,
    /// Whether all that is wrong is that nothing was answered.
    pub is_blank: bool,
    /// For scripts: how the reply is malformed, and each misconception that gives exactly it.
    pub problem: Option<&'static str>,
    pub misconceptions: Vec<&'static str>,
    /// What is right in the part of the reply that it finds fault with, if anything is.
    pub right_part: Option<Message>,
    /// `None` for one that is told with others, after the findings.
    pub words: Option<Section>,
}

impl Finding {
    pub fn is_mistake(&self) -> bool {
        self.weight == Weight::Mistake
    }

    /// Its words, set in under their heading, and then any such note as its cost.
    pub fn told(&self, note: Option<Message>) -> Option<Block> {
        let Section {
            heading,
            mut blocks,
            ..
        } = self.words.clone()?;
        blocks.extend(note.map(|note| paragraph([note.toned(Tone::Quiet)])));
        Some(crate::document::section(
            heading,
            vec![Block::Indented(blocks)],
        ))
    }

    pub fn cost(&self) -> Message {
        match self.weight {
            Weight::FollowOn => msg!("grade-cost-follows"),
            Weight::Remark => msg!("grade-cost-remark"),
            Weight::Mistake if self.lost == Marks::ZERO => msg!("grade-cost-none"),
            Weight::Mistake => msg!("grade-cost", marks = self.lost),
        }
    }

    pub fn json(&self, question: Option<usize>) -> FindingJson {
        FindingJson {
            kind: self.kind,
            article: self.article.map(|article| article.number),
            players: self.players.clone(),
            follow_on: self.weight == Weight::FollowOn,
            remark: self.weight == Weight::Remark,
            partly_right: self.right_part.is_some(),
            problem: self.problem,
            misconceptions: self.misconceptions.clone(),
            question,
            marks_lost: question.map(|_| self.lost),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct FindingJson {
    kind: FindingKind,
    article: Option<&'static str>,
    players: Vec<PlayerId>,
    follow_on: bool,
    remark: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    partly_right: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    misconceptions: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks_lost: Option<Marks>,
}

/// What a task makes of a reply.
#[derive(Clone, Debug, Default)]
pub(crate) struct Judged {
    /// Root cause first.
    pub findings: Vec<Finding>,
    /// What their losses are out of.
    pub counted: Marks,
    pub comparison: Option<Comparison>,
    /// What is said after the findings.
    pub closing: Vec<Block>,
}

impl Judged {
    /// Turns losses out of `counted` into losses out of `out_of`, and returns the marks that are left.
    /// Nothing is lost below zero. Each loss is rounded by itself, so that equal ones stay equal;
    /// marking by root cause rounds the running total.
    pub fn settle(&mut self, out_of: Marks, scheme: Scheme) -> Marks {
        let scaled = |lost: Marks| share(out_of, lost.hundredths(), self.counted.hundredths());
        let (mut so_far, mut taken) = (Marks::ZERO, Marks::ZERO);
        for found in &mut self.findings {
            let lost = found.lost.min(self.counted - so_far);
            so_far = so_far + lost;
            let total = match scheme {
                Scheme::Fair => (taken + scaled(lost)).min(out_of),
                Scheme::RootCause => scaled(so_far),
            };
            (found.lost, taken) = (total - taken, total);
        }
        out_of - taken
    }
}

/// What is wrong with an exercise, and what is only worth knowing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lint {
    pub problems: Vec<Problem>,
    pub remarks: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    /// For scripts: `history`, `round`, `unpairable`, `teaches`, `question` or `marks`.
    pub kind: &'static str,
    pub round: Option<Round>,
    pub article: Option<Article>,
    pub message: Message,
    pub detail: Vec<Block>,
}

impl Problem {
    pub fn of(kind: &'static str, round: Option<Round>, fault: Fault) -> Problem {
        let detail = vec![paragraph([fault.remedy])];
        Problem {
            detail,
            ..Problem::new(kind, round, fault.cause)
        }
    }

    pub fn new(kind: &'static str, round: Option<Round>, message: Message) -> Problem {
        Problem {
            kind,
            round,
            article: None,
            message,
            detail: Vec::new(),
        }
    }
}
