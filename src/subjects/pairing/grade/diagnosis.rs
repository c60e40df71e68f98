//! One thing that is wrong with an answer. It holds data, never sentences.

use super::slips::Slip;
use super::steps::Tally;
use super::truth::Truth;
use crate::subject::{Citation, Entry, Field, Finding, FindingKind, Flaw, Marks, Value, Weight};
use crate::subjects::pairing::rules::{ColourGround, Float, Rule};
use crate::subjects::pairing::trace::{BracketFacts, Candidate, Objection};
use crate::tournament::{Board, Edition, GivenPair, Placement, PlayerId, Round};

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
pub(crate) struct Diagnosis {
    pub kind: FindingKind,
    /// The rule that is broken, or that should have been cited. `None` if no rule applies.
    pub rule: Option<Rule>,
    pub players: Vec<PlayerId>,
    pub weight: Weight,
    pub moment: Moment,
    /// The board or the bye of the answer that it is about.
    pub entry: Option<Entry>,
    pub lost: Marks,
    pub cause: Cause,
    /// Each gives exactly what was answered.
    pub misconceptions: Vec<Misconception>,
    /// What else its cost stands for.
    pub surcharges: Vec<Surcharge>,
    pub right_part: Option<RightPart>,
}

/// What is right in a reply that is not wholly so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RightPart {
    /// Where the error of a published pairing is.
    Place,
    /// The article given for that error.
    Article,
    /// The reason is true, though another decides.
    Reason,
    /// These columns of a card.
    Entries(Vec<&'static Field>),
}

#[derive(Clone, Debug)]
pub(crate) enum Cause {
    Flaw(Flaw),
    Illegal(Box<Objection>),
    Slip(Box<Slip>),
    /// The players whom a partial answer leaves cannot be paired.
    Stuck(Box<Objection>),
    /// A board or the bye differs, and is not itself blamed.
    Consequence(Credit),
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
    Card(Vec<(&'static Field, Value, Value)>),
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
        cases: Vec<Rejection>,
    },
    ColourReason {
        cited: Citation,
        right: Board,
        ground: ColourGround,
    },
    /// Working that earns marks lacks some steps, or has them wrong.
    Shortfall(Tally),
    /// The article given for the error in a published pairing is not the one that it breaks first.
    SpottedRule(Option<Citation>, Option<Truth>),
    /// The players given are not those whom that error concerns.
    SpottedPlayers(Vec<PlayerId>),
}

/// What a step of the working earns, or a board that differs after a mistake above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Credit {
    Full,
    /// It is right, given an earlier mistake.
    Half,
    /// The step is missing or wrong, or the board lies past a dead end, where nothing can be right.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Surcharge {
    Consequences,
    /// The exercise tests this rule, and the mistake is against it or where it decides.
    TestedRule(Rule),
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
pub(crate) struct Rejection {
    pub placement: Placement,
    pub objection: Option<Objection>,
    pub bracket: Option<BracketFacts>,
    /// What is true in the article that was cited, though it does not decide.
    pub truth: Option<Truth>,
}

impl Diagnosis {
    pub fn new(kind: FindingKind, rule: Rule, players: Vec<PlayerId>, cause: Cause) -> Diagnosis {
        Diagnosis {
            kind,
            rule: Some(rule),
            players,
            weight: Weight::Mistake,
            moment: Moment::End,
            entry: None,
            lost: Marks::ZERO,
            cause,
            misconceptions: Vec::new(),
            surcharges: Vec::new(),
            right_part: None,
        }
    }

    /// Working that names something which this round cannot have.
    pub fn stranger(players: Vec<PlayerId>) -> Diagnosis {
        let (kind, rule) = (FindingKind::Working, Rule::RoundPairing);
        Diagnosis::new(kind, rule, players, Cause::Stranger)
    }

    pub fn at(self, moment: Moment) -> Diagnosis {
        Diagnosis { moment, ..self }
    }

    pub fn on(self, entry: Option<Entry>) -> Diagnosis {
        Diagnosis { entry, ..self }
    }

    pub fn weighing(self, weight: Weight) -> Diagnosis {
        Diagnosis { weight, ..self }
    }

    pub fn is_mistake(&self) -> bool {
        self.weight == Weight::Mistake
    }

    /// As any subject has it, but with no words yet.
    pub fn finding(&self, edition: Edition) -> Finding {
        let problem = match &self.cause {
            Cause::Flaw(flaw) => Some(flaw.key()),
            Cause::Shortfall(_) => Some("steps"),
            _ => (self.kind == FindingKind::Malformed).then_some("blank"),
        };
        Finding {
            kind: self.kind,
            article: self.rule.map(|rule| rule.in_edition(edition)),
            players: self.players.clone(),
            weight: self.weight,
            lost: self.lost,
            is_blank: problem == Some("blank"),
            problem,
            misconceptions: self.misconceptions.iter().map(|m| m.key()).collect(),
            right_part: None,
            words: None,
        }
    }

    /// For a part of a reply that counts one mark.
    pub fn costing_one(mut self, is_blank: bool) -> Diagnosis {
        if is_blank {
            self.kind = FindingKind::Malformed;
        }
        if self.is_mistake() {
            self.lost = Marks::ONE;
        }
        self
    }

    pub fn only_follows(&self) -> bool {
        matches!(self.cause, Cause::Consequence(_))
    }

    pub fn is_shortfall(&self) -> bool {
        matches!(self.cause, Cause::Shortfall(_))
    }

    /// Whether it is about who meets whom.
    pub fn is_about_opponents(&self) -> bool {
        matches!(self.cause, Cause::Illegal(_) | Cause::Slip(_))
    }

    pub fn bracket(&self) -> Option<u16> {
        match self.moment {
            Moment::Bracket(number, _) => Some(number),
            _ => None,
        }
    }
}

/// Puts findings in the order of the work, with a mistake first and the remarks last.
pub(crate) fn sort(findings: &mut [Diagnosis]) {
    findings.sort_by_key(|finding| (finding.weight == Weight::Remark, finding.moment));
    if let Some(root) = findings.iter().position(Diagnosis::is_mistake) {
        findings[..=root].rotate_right(1);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misconception {
    /// The higher ranked player's preference is granted without a look at the histories.
    AlternationSkipped,
    InitialColourReversed,
    /// The initial colour goes by the number in the list, although some who stand higher are absent.
    AbsenteesCounted,
    ForfeitAsGame,
    ForfeitAsColour,
    ExchangeOrder,
    ByeFloatForgotten,
    FloatForgotten {
        player: PlayerId,
        round: Round,
        float: Float,
    },
    FloatsIgnored,
    OtherEdition,
}

impl Misconception {
    /// Its name in JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::AlternationSkipped => "alternation_skipped",
            Self::InitialColourReversed => "initial_colour_reversed",
            Self::AbsenteesCounted => "absentees_counted",
            Self::ForfeitAsGame => "forfeit_as_game",
            Self::ForfeitAsColour => "forfeit_as_colour",
            Self::ExchangeOrder => "exchange_order",
            Self::ByeFloatForgotten => "bye_float_forgotten",
            Self::FloatForgotten { .. } => "float_forgotten",
            Self::FloatsIgnored => "floats_ignored",
            Self::OtherEdition => "other_edition",
        }
    }
}
