//! A question taken one step at a time, with each step checked at once.

use std::collections::BTreeSet;

use super::finding::{Finding, FindingKind};
use super::form::{Field, Record};
use super::question::Task;
use crate::document::{Article, Block, Message, Text};
use crate::tournament::{Board, PlayerId};

pub(crate) struct GuidedStep<'a> {
    /// Of the part of the work to which it belongs. It is shown where it changes.
    pub heading: Text,
    /// Facts that stand above the question, such as a table to work from.
    pub setting: Vec<Block>,
    /// `None` for a step that is only told.
    pub prompt: Option<Prompt<'a>>,
    /// Its outcome, which is said whether or not it was asked.
    pub told: Vec<Block>,
    /// What it adds to the answer.
    pub notes: Record,
    /// Whose cards to show.
    pub players: Vec<PlayerId>,
    /// Whether cards would give it away.
    pub is_bare: bool,
}

/// What a step asks, and the judge of a reply.
pub(crate) struct Prompt<'a> {
    /// The slug of the topic that it practises.
    pub skill: &'static str,
    pub question: Message,
    pub ask: Ask,
    pub right: Reply,
    refuse: Box<Refuse<'a>>,
}

type Refuse<'a> = dyn Fn(&Reply) -> Option<Vec<Block>> + 'a;

#[derive(Clone, Debug)]
pub(crate) enum Ask {
    /// One of these.
    Player(Vec<PlayerId>),
    /// Some of these, or none.
    Players(Vec<PlayerId>),
    /// Pairs among these, with no colours.
    Pairs(Vec<PlayerId>),
    /// All of these, in their order.
    Order(Vec<Board>),
    /// Any article. These are offered, and perhaps what it means to give none.
    Article(Vec<Article>, Option<Message>),
    /// One of these, by its place.
    Choice(Vec<Text>),
    /// A value for each field.
    Values(Vec<&'static Field>),
}

/// It is within what its [`Ask`] offers, and names nobody twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Players(Vec<PlayerId>),
    Pairs(Vec<[PlayerId; 2]>),
    Article(Option<Article>),
    Choice(usize),
    Values(Record),
}

impl<'a> GuidedStep<'a> {
    pub fn new(heading: impl Into<Text>, prompt: Option<Prompt<'a>>, told: Vec<Block>) -> Self {
        GuidedStep {
            heading: heading.into(),
            setting: Vec::new(),
            prompt,
            told,
            notes: Record::default(),
            players: Vec::new(),
            is_bare: false,
        }
    }
}

/// The skill and the question of a prompt that is yet to be given its kind of reply.
pub(crate) struct Asking(pub &'static str, pub Message);

/// A `reason` is asked only of a reply that is not the right one. A `refusal` may accept it too.
impl Asking {
    fn prompt<'a>(
        self,
        ask: Ask,
        right: Reply,
        refuse: impl Fn(&Reply) -> Option<Vec<Block>> + 'a,
    ) -> Option<Prompt<'a>> {
        Some(Prompt {
            skill: self.0,
            question: self.1,
            ask,
            right,
            refuse: Box::new(refuse),
        })
    }

    pub fn player<'a>(
        self,
        among: Vec<PlayerId>,
        right: PlayerId,
        reason: impl Fn(PlayerId) -> Vec<Block> + 'a,
    ) -> Option<Prompt<'a>> {
        let right = Reply::Players(vec![right]);
        self.prompt(Ask::Player(among), right, move |reply| match reply {
            Reply::Players(named) => named.first().map(|&player| reason(player)),
            _ => Some(Vec::new()),
        })
    }

    pub fn players<'a>(
        self,
        among: Vec<PlayerId>,
        right: Vec<PlayerId>,
        reason: impl Fn(&[PlayerId]) -> Vec<Block> + 'a,
    ) -> Option<Prompt<'a>> {
        let wanted = BTreeSet::from_iter(right.clone());
        let refuse = move |reply: &Reply| match reply {
            Reply::Players(named) => {
                (BTreeSet::from_iter(named.clone()) != wanted).then(|| reason(named))
            }
            _ => Some(Vec::new()),
        };
        self.prompt(Ask::Players(among), Reply::Players(right), refuse)
    }

    pub fn pairs<'a>(
        self,
        among: Vec<PlayerId>,
        right: Vec<[PlayerId; 2]>,
        reason: impl Fn(&[[PlayerId; 2]]) -> Vec<Block> + 'a,
    ) -> Option<Prompt<'a>> {
        let unordered = |pairs: &[[PlayerId; 2]]| {
            BTreeSet::from_iter(pairs.iter().map(|&[a, b]| [a.min(b), a.max(b)]))
        };
        let wanted = unordered(&right);
        let refuse = move |reply: &Reply| match reply {
            Reply::Pairs(pairs) => (unordered(pairs) != wanted).then(|| reason(pairs)),
            _ => Some(Vec::new()),
        };
        self.prompt(Ask::Pairs(among), Reply::Pairs(right), refuse)
    }

    /// The boards are offered by their players' numbers, which tells nothing.
    pub fn order<'a>(
        self,
        right: &[Board],
        reason: impl Fn(&[[PlayerId; 2]]) -> Vec<Block> + 'a,
    ) -> Option<Prompt<'a>> {
        let mut offered = right.to_vec();
        offered.sort_by_key(|board| board.white);
        let right = Reply::Pairs(right.iter().map(|board| board.players()).collect());
        self.prompt(Ask::Order(offered), right, move |reply| match reply {
            Reply::Pairs(pairs) => Some(reason(pairs)),
            _ => Some(Vec::new()),
        })
    }

    pub fn article<'a>(
        self,
        (offered, none): (Vec<Article>, Option<Message>),
        right: Option<Article>,
        refusal: impl Fn(Option<Article>) -> Option<Vec<Block>> + 'a,
    ) -> Option<Prompt<'a>> {
        let ask = Ask::Article(offered, none);
        self.prompt(ask, Reply::Article(right), move |reply| match reply {
            &Reply::Article(cited) => refusal(cited),
            _ => Some(Vec::new()),
        })
    }

    pub fn choice<'a>(
        self,
        options: Vec<Text>,
        right: usize,
        refusal: impl Fn(usize) -> Option<Vec<Block>> + 'a,
    ) -> Option<Prompt<'a>> {
        let ask = Ask::Choice(options);
        self.prompt(ask, Reply::Choice(right), move |reply| match reply {
            &Reply::Choice(place) => refusal(place),
            _ => Some(Vec::new()),
        })
    }

    pub fn values<'a>(
        self,
        right: Record,
        refusal: impl Fn(&Record) -> Option<Vec<Block>> + 'a,
    ) -> Option<Prompt<'a>> {
        let ask = Ask::Values(right.0.iter().map(|entry| entry.0).collect());
        self.prompt(ask, Reply::Values(right), move |reply| match reply {
            Reply::Values(values) => refusal(values),
            _ => Some(Vec::new()),
        })
    }
}

impl Prompt<'_> {
    /// Why a reply is wrong. `None` if it is accepted.
    pub fn refusal(&self, reply: &Reply) -> Option<Vec<Block>> {
        (*reply != self.right).then(|| (self.refuse)(reply))?
    }
}

/// What the marking says against the model answer with these parts in place of its own.
pub(crate) fn refusal_of(task: &dyn Task, parts: Record) -> Option<Vec<Block>> {
    let mut reply = task.key().ok()?;
    reply.0.retain(|(field, _)| parts.get(field).is_none());
    reply.0.extend(parts.0);
    let findings = task.judge(&reply, &[]).ok()?.findings;
    let counts = |found: &&Finding| found.is_mistake() || found.kind == FindingKind::BoardOrder;
    let first = findings.iter().find(counts)?;
    Some(first.words.clone().map_or_else(Vec::new, |own| own.blocks))
}
