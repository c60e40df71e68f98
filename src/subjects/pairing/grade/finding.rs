//! One thing that is wrong with an answer. It holds data, never sentences.

use serde::Serialize;

use super::misconception::Misconception;
use super::sheet::{Entry, Flaw};
use super::slips::Slip;
use crate::exercise::{CardEntry, Citation, Marks};
use crate::subjects::pairing::engine::Wish;
use crate::subjects::pairing::explain::BracketFacts;
use crate::subjects::pairing::rules::{ColourGround, Rule};
use crate::subjects::pairing::trace::{Candidate, Objection};
use crate::tournament::{Board, GivenPair, PlayerId};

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Mistake,
    /// It comes with a mistake that is counted already.
    FollowOn,
    /// Worth saying, but not wrong.
    Remark,
}

/// Where in the work a finding arises. Findings are told in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Moment {
    Form,
    Cards,
    Bracket(u16, Phase),
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Phase {
    Reasoning,
    Legality,
    Pairs,
    Consequences,
    Colours,
    ColourReasons,
}

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub kind: FindingKind,
    /// The rule that is broken, or that should have been cited. `None` if no rule applies.
    pub rule: Option<Rule>,
    pub players: Vec<PlayerId>,
    pub weight: Weight,
    pub moment: Moment,
    /// The board or the bye of the answer that it is about.
    pub entry: Option<Entry>,
    pub lost: Marks,
    pub detail: Detail,
    /// Each gives exactly what was answered.
    pub misconceptions: Vec<Misconception>,
}

#[derive(Clone, Debug)]
pub(crate) enum Detail {
    Flaw(Flaw),
    Illegal(Box<Objection>),
    Slip(Box<Slip>),
    /// The players whom a partial answer leaves cannot be paired.
    Stuck(Box<Objection>),
    /// A board or the bye differs only because of a mistake above it.
    Consequence,
    Colours {
        given: GivenPair,
        right: Board,
        ground: ColourGround,
    },
    BoardOrder {
        early: GivenPair,
        late: GivenPair,
        ground: OrderGround,
    },
    /// What was written in some columns of a card, and what belongs there.
    Card(Vec<(CardEntry, CardEntry)>),
    /// So many places on the cards are left empty.
    BlankCards(usize),
    /// The working names someone who is not to be paired.
    Stranger,
    Group(Box<WrongGroup>),
    /// The working settles a bracket in a way that is neither right nor the answer's own.
    Outcome {
        noted: Candidate,
        right: Candidate,
    },
    /// The same article is given, wrongly or not as the first, for each of these.
    Reasons {
        cited: Option<Citation>,
        cases: Vec<Case>,
    },
    ColourReason {
        cited: Citation,
        right: Board,
        ground: ColourGround,
    },
    /// The article given for the error in a published pairing is not the one that it breaks first.
    SpottedRule(Option<Citation>),
    /// The players given are not those whom that error concerns.
    SpottedPlayers(Vec<PlayerId>),
}

/// What puts one board before another.
#[derive(Clone, Copy, Debug)]
pub(crate) enum OrderGround {
    TopScore,
    TotalScore,
    Number,
}

#[derive(Clone, Debug)]
pub(crate) struct WrongGroup {
    pub group: Group,
    pub noted: Vec<PlayerId>,
    pub right: Vec<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Bracket,
    S1,
    S2,
    Limbo,
    Remainder,
}

/// A pair or a bye, and what rules it out if anything does.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub wish: Wish,
    pub objection: Option<Objection>,
    pub bracket: Option<BracketFacts>,
}

impl Finding {
    pub fn new(kind: FindingKind, rule: Rule, players: Vec<PlayerId>, detail: Detail) -> Finding {
        Finding {
            kind,
            rule: Some(rule),
            players,
            weight: Weight::Mistake,
            moment: Moment::End,
            entry: None,
            lost: Marks::ZERO,
            detail,
            misconceptions: Vec::new(),
        }
    }

    /// Working that names something which this round cannot have.
    pub fn stranger(players: Vec<PlayerId>) -> Finding {
        let (kind, rule) = (FindingKind::Working, Rule::RoundPairing);
        Finding::new(kind, rule, players, Detail::Stranger)
    }

    pub fn at(self, moment: Moment) -> Finding {
        Finding { moment, ..self }
    }

    pub fn on(self, entry: Option<Entry>) -> Finding {
        Finding { entry, ..self }
    }

    pub fn weighing(self, weight: Weight) -> Finding {
        Finding { weight, ..self }
    }

    pub fn is_mistake(&self) -> bool {
        self.weight == Weight::Mistake
    }

    /// Whether it is about who meets whom.
    pub fn is_about_opponents(&self) -> bool {
        matches!(self.detail, Detail::Illegal(_) | Detail::Slip(_))
    }

    pub fn bracket(&self) -> Option<u16> {
        match self.moment {
            Moment::Bracket(number, _) => Some(number),
            _ => None,
        }
    }
}

/// Puts findings in the order of the work, with a mistake first and the remarks last.
pub(super) fn sort(findings: &mut [Finding]) {
    findings.sort_by_key(|finding| (finding.weight == Weight::Remark, finding.moment));
    if let Some(root) = findings.iter().position(Finding::is_mistake) {
        findings[..=root].rotate_right(1);
    }
}

pub(super) fn players_of(wish: Wish) -> Vec<PlayerId> {
    match wish {
        Wish::Pair(players) => players.to_vec(),
        Wish::Bye(player) => vec![player],
    }
}
