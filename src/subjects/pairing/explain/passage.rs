//! A round's explanation, as passages in the order in which a person pairs it.

use std::borrow::Cow;

use super::account::{Account, accounts};
use super::bracket::Teller;
use super::facts::Facts;
use super::rivals::{decision_of, with_rivals};
use crate::document::{Block, Document, Text, msg};
use crate::subjects::pairing::engine::Field;
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::Trace;
use crate::tournament::PlayerId;

/// How much to say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Each bracket's result, and the boards.
    Brief,
    /// Every decision, with like reasons given once.
    #[default]
    Normal,
    /// Every reason singly, and a small bracket's candidates one by one.
    Full,
}

/// What a passage is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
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
    pub topic: Topic,
    /// The bracket, counted from 1, to which it belongs.
    pub bracket: Option<u16>,
    /// The heading of the section that it begins.
    pub heading: Option<Text>,
    /// The rules that it applies.
    pub rules: Vec<Rule>,
    /// The pairs that it settles, the higher ranked first; for colours, White first.
    pub pairs: Vec<[PlayerId; 2]>,
    pub blocks: Vec<Block>,
}

impl Passage {
    pub(super) fn new(
        topic: Topic,
        rules: impl IntoIterator<Item = Rule>,
        blocks: Vec<Block>,
    ) -> Passage {
        let mut rules = Vec::from_iter(rules);
        rules.sort();
        rules.dedup();
        Passage {
            topic,
            bracket: None,
            heading: None,
            rules,
            pairs: Vec::new(),
            blocks,
        }
    }

    pub(super) fn settling(self, pairs: Vec<[PlayerId; 2]>) -> Passage {
        Passage { pairs, ..self }
    }

    pub(super) fn headed(self, heading: impl Into<Text>) -> Passage {
        Passage {
            heading: Some(heading.into()),
            ..self
        }
    }
}

/// The whole round, from a trace that has its reasons.
pub(crate) fn passages(trace: &Trace, detail: Detail) -> Vec<Passage> {
    tell(trace, detail, None)
}

/// The explanation of a round, or of one bracket of it, under the round's title.
pub(crate) fn explanation(trace: &Trace, detail: Detail, only: Option<u16>) -> Document {
    let title = Block::Heading(1, trace.position.title().into());
    [vec![title], joined(tell(trace, detail, only), 2)]
        .concat()
        .into()
}

/// Passages as running text, with their headings at this level.
pub(crate) fn joined(passages: impl IntoIterator<Item = Passage>, level: u8) -> Vec<Block> {
    let blocks = passages.into_iter().flat_map(|passage| {
        let heading = passage.heading.map(|text| Block::Heading(level, text));
        heading.into_iter().chain(passage.blocks)
    });
    merged(blocks)
}

/// Makes one list of neighbouring lists.
pub(super) fn merged(blocks: impl IntoIterator<Item = Block>) -> Vec<Block> {
    let mut merged = Vec::new();
    for block in blocks {
        match (merged.last_mut(), block) {
            (Some(Block::Bullets(items)), Block::Bullets(more)) => items.extend(more),
            (_, block) => merged.push(block),
        }
    }
    merged
}

pub(super) fn paragraph(sentences: Vec<Text>) -> Block {
    Block::Paragraph(Text::Run(sentences))
}

pub(super) fn bullet(sentences: Vec<Text>) -> Block {
    Block::Bullets(vec![Text::Run(sentences)])
}

/// As much of the procedure as these brackets need.
fn method(facts: &Facts, accounts: &[Account]) -> Passage {
    let rules: Vec<Rule> = accounts.iter().flat_map(Account::deciding_rules).collect();
    let has_moved_down = accounts
        .iter()
        .any(|account| !account.bracket.moved_down.is_empty());
    let sentences = [
        Some(msg!(
            "explain-method",
            article = facts.article(Rule::RoundPairing)
        )),
        has_moved_down.then(|| msg!("explain-method-moved-down")),
        (!rules.is_empty()).then(|| msg!("explain-method-choices")),
        facts.differences_key(&rules),
    ];
    let blocks = vec![paragraph(
        sentences.into_iter().flatten().map(Text::from).collect(),
    )];
    Passage::new(Topic::Method, [], blocks)
}

/// The engine is asked only for what a trace leaves out: some rivals, lists of candidates, and why a
/// bracket makes fewer pairs than its size suggests.
fn tell(trace: &Trace, detail: Detail, only: Option<u16>) -> Vec<Passage> {
    let facts = Facts::new(&trace.position);
    let field = Field::new(&trace.position);
    let decisions = field.decide().unwrap_or_default();
    let events = match detail {
        Detail::Brief => Cow::Borrowed(&trace.events[..]),
        Detail::Normal | Detail::Full => with_rivals(&trace.events, &decisions),
    };
    let mut accounts = accounts(&events);
    accounts.retain(|account| only.is_none_or(|number| number == account.number));
    let members = only
        .and(accounts.first())
        .map(|account| account.bracket.members());

    let mut passages = Vec::new();
    if detail != Detail::Brief {
        passages.push(facts.cards_passage(&trace.events, members.as_deref()));
        passages.push(method(&facts, &accounts));
    }
    for account in &accounts {
        let decision = decision_of(&decisions, account.number, account.bracket.kind);
        let teller = Teller {
            facts: &facts,
            account,
            decision,
            detail,
        };
        passages.extend(teller.passages().into_iter().map(|passage| Passage {
            bracket: Some(account.number),
            ..passage
        }));
    }
    if detail != Detail::Brief {
        passages.extend(facts.colour_passages(&trace.events, members.as_deref(), detail));
    }
    if only.is_none() {
        passages.push(facts.boards_passage(trace));
    }
    passages
}
