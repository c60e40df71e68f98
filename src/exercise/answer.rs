//! What a student hands in. Any part of it may be missing, and any part may be wrong.

use std::collections::BTreeMap;

use super::{Question, Task};
use crate::subjects::pairing::engine::Wish;
use crate::subjects::pairing::rules::numbers::numbered;
use crate::subjects::pairing::rules::{Card, Float, Rule, Strength};
use crate::tournament::{Attempt, Colour, Edition, GivenPair, PlayerId, Round, Score};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Answer {
    pub student: Option<String>,
    /// The exam paper that it answers.
    pub paper: Option<String>,
    pub round: Option<Round>,
    /// What stands outside `answers:`. Each part goes to the first question that asks for it.
    pub unnumbered: Reply,
    /// By the number of the question, from 1.
    pub numbered: BTreeMap<usize, Reply>,
}

/// The answer to one question.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reply {
    pub pairing: Option<Attempt>,
    /// Its cards are also the answer to a question that asks for cards.
    pub working: Working,
    /// For spotting an error, and for "why not?".
    pub article: Option<Citation>,
    /// For spotting an error: whom it concerns.
    pub players: Vec<PlayerId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Working {
    pub cards: Vec<CardNote>,
    pub brackets: Vec<BracketNote>,
    /// The rule said to decide the colours of each pair.
    pub colours: Vec<(GivenPair, Citation)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CardNote {
    pub player: PlayerId,
    pub entries: Vec<CardEntry>,
}

/// One column of a pairing card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Column {
    Score,
    Difference,
    Prefers,
    Strength,
    /// Last round's.
    Float,
    /// That of two rounds ago.
    EarlierFloat,
}

/// What stands in one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CardEntry {
    Score(Score),
    Difference(i32),
    Prefers(Option<Colour>),
    Strength(Option<Strength>),
    Float(Option<Float>),
    EarlierFloat(Option<Float>),
}

/// What a student wrote down about one bracket.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BracketNote {
    pub members: Option<Vec<PlayerId>>,
    pub s1: Option<Vec<PlayerId>>,
    pub s2: Option<Vec<PlayerId>>,
    pub limbo: Option<Vec<PlayerId>>,
    pub remainder: Option<Vec<PlayerId>>,
    pub rejected: Vec<(Wish, Citation)>,
    pub pairs: Option<Vec<[PlayerId; 2]>>,
    pub downfloaters: Option<Vec<PlayerId>>,
}

/// An article as it was typed. It need not be one that exists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Citation {
    Article(String),
    /// No rule is broken.
    Nothing,
}

impl Answer {
    /// The reply to each question, in their order.
    pub fn replies(&self, questions: &[Question]) -> Vec<Reply> {
        let mut loose = self.unnumbered.clone();
        let given = |number| self.numbered.get(&number).filter(|reply| !reply.is_blank());
        let mut open = questions.iter().zip(1..).filter(|q| given(q.1).is_none());
        let mut cards = match open.any(|(q, _)| matches!(q.task, Task::Cards { .. })) {
            true => std::mem::take(&mut loose.working.cards),
            false => Vec::new(),
        };
        let mut take = |task: &Task| {
            let mut reply = Reply::default();
            match task {
                Task::Pair => {
                    reply.pairing = loose.pairing.take();
                    reply.working = std::mem::take(&mut loose.working);
                }
                Task::Cards { .. } => reply.working.cards = std::mem::take(&mut cards),
                Task::SpotError { .. } | Task::WhyNot(_) => {
                    reply.article = loose.article.take();
                    reply.players = std::mem::take(&mut loose.players);
                }
            }
            reply
        };
        (questions.iter().zip(1..))
            .map(|(question, n)| given(n).cloned().unwrap_or_else(|| take(&question.task)))
            .collect()
    }
}

impl Reply {
    pub fn is_blank(&self) -> bool {
        *self == Reply::default()
    }
}

impl Column {
    pub const ALL: [Column; 6] = [
        Column::Score,
        Column::Difference,
        Column::Prefers,
        Column::Strength,
        Column::Float,
        Column::EarlierFloat,
    ];
    /// Those that a question asks for unless it names others.
    pub const USUAL: [Column; 4] = [
        Column::Score,
        Column::Difference,
        Column::Prefers,
        Column::Float,
    ];

    /// Its key in a file.
    pub fn key(self) -> &'static str {
        match self {
            Column::Score => "score",
            Column::Difference => "difference",
            Column::Prefers => "prefers",
            Column::Strength => "strength",
            Column::Float => "float",
            Column::EarlierFloat => "earlier_float",
        }
    }

    /// What the rules put in this column.
    pub fn of(self, card: &Card) -> CardEntry {
        match self {
            Column::Score => CardEntry::Score(card.score),
            Column::Difference => CardEntry::Difference(card.difference),
            Column::Prefers => CardEntry::Prefers(card.preference.map(|p| p.colour)),
            Column::Strength => CardEntry::Strength(card.preference.map(|p| p.strength)),
            Column::Float => CardEntry::Float(card.floats[0]),
            Column::EarlierFloat => CardEntry::EarlierFloat(card.floats[1]),
        }
    }
}

impl CardEntry {
    pub fn column(self) -> Column {
        match self {
            CardEntry::Score(_) => Column::Score,
            CardEntry::Difference(_) => Column::Difference,
            CardEntry::Prefers(_) => Column::Prefers,
            CardEntry::Strength(_) => Column::Strength,
            CardEntry::Float(_) => Column::Float,
            CardEntry::EarlierFloat(_) => Column::EarlierFloat,
        }
    }
}

impl Citation {
    /// The rule that it names. A number that only the other edition has is understood too, and so
    /// is a paragraph of an article, such as `A.6.a`.
    pub fn rule(&self, edition: Edition) -> Option<Rule> {
        let Citation::Article(typed) = self else {
            return None;
        };
        let in_either =
            |number: &str| numbered(number, edition).or_else(|| numbered(number, edition.other()));
        in_either(typed).or_else(|| in_either(typed.rsplit_once('.')?.0))
    }
}
