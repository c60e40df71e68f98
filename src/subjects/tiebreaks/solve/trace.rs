//! The working of one value: its terms, what is cut, and how the rest is combined.

use super::ratings::perfect_performance;
use crate::regulations::rating_tables::rating_difference;
use crate::subjects::tiebreaks::code::{Base, Code};
use crate::subjects::tiebreaks::crosstable::{Place, Unplayed};
use crate::subjects::tiebreaks::exact::{Exact, exact, mean, rounded, whole};
use crate::subjects::tiebreaks::rules::Rule;
use crate::tournament::{Round, Score};

#[derive(Clone, Debug)]
pub(crate) struct Working {
    pub place: Place,
    pub code: Code,
    /// In the order of the rounds. A round that plays no part has none.
    pub terms: Vec<Term>,
    pub cuts: Vec<Cut>,
    pub fold: Fold,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Term {
    pub round: Round,
    pub source: Source,
    /// What a cut looks at. Only in Sonneborn-Berger does it differ from the value.
    pub significance: Exact,
    pub value: Exact,
    /// Whether a cut takes it first.
    pub is_voluntary: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// What the round itself is worth.
    Round,
    RunningScore,
    /// The opponent's score, as it counts for others.
    Opponent {
        real: Score,
        adjusted: Score,
    },
    Dummy {
        kind: Unplayed,
        own: Score,
        cap: Option<(Cap, Score)>,
    },
    /// The points against an opponent with this score, if that reaches the line.
    Koya {
        score: Score,
        line: Exact,
        counts: bool,
    },
    OpponentsRating,
    OpponentsValue(Base),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cap {
    ScheduledOpponent,
    AllDraws,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cut {
    pub round: Round,
    pub reason: CutReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CutReason {
    Lowest,
    LowestVoluntary,
    Earliest,
    Highest,
    /// The product of the lowest opposing score.
    LowestOpponent,
    /// The larger of two products: that one, and the smallest of a voluntarily unplayed round.
    Larger {
        lowest: Round,
        voluntary: Round,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fold {
    /// It has no terms.
    Stated(Option<Exact>),
    Sum,
    Mean,
    RoundedMean,
    /// The mean of ratings. Only a mistake rounds it down.
    Rating {
        is_rounded_down: bool,
    },
    /// That mean, with the difference for so many points out of so many.
    Performance {
        is_rounded_down: bool,
        score: Exact,
        out_of: Exact,
    },
    Perfect {
        score: Exact,
    },
}

impl Term {
    pub(super) fn new(round: Round, source: Source, value: Exact) -> Term {
        Term {
            round,
            source,
            significance: value,
            value,
            is_voluntary: false,
        }
    }

    /// The rule that gives it its value in this tie-break.
    pub fn rule(&self, code: Code) -> Rule {
        match self.source {
            Source::Opponent { real, adjusted } if real != adjusted => Rule::AdjustedScore,
            Source::Dummy { .. } => Rule::Dummy,
            _ => code.base.rule(),
        }
    }
}

impl Cut {
    pub fn rule(&self, code: Code) -> Rule {
        match self.reason {
            CutReason::LowestVoluntary | CutReason::Larger { .. } => Rule::VoluntaryCut,
            _ => code.modifier().unwrap_or(Rule::CutOne),
        }
    }
}

impl Source {
    /// The opposing score, of a real opponent or a dummy.
    pub(super) fn opposing(self) -> Option<Exact> {
        match self {
            Source::Opponent { adjusted, .. } => Some(exact(adjusted)),
            Source::Dummy { own, cap, .. } => Some(exact(cap.map_or(own, |(_, cap)| own.min(cap)))),
            _ => None,
        }
    }
}

impl Fold {
    /// A mean over nothing has no value.
    pub fn of(self, values: &[Exact]) -> Option<Exact> {
        let rating = |is_rounded_down| {
            mean(values).map(if is_rounded_down {
                |own: Exact| own.floor()
            } else {
                rounded
            })
        };
        match self {
            Fold::Stated(value) => value,
            Fold::Sum => Some(values.iter().sum()),
            Fold::Mean => mean(values),
            Fold::RoundedMean => rating(false),
            Fold::Rating { is_rounded_down } => rating(is_rounded_down),
            Fold::Performance {
                is_rounded_down, ..
            } => Some(rating(is_rounded_down)? + whole(rating_difference(self.percentage()?))),
            Fold::Perfect { score } => perfect_performance(values, score),
        }
    }

    /// A performance's share of the points, in whole hundredths.
    pub fn percentage(self) -> Option<i64> {
        match self {
            Fold::Performance { score, out_of, .. } if out_of > whole(0) => {
                Some(rounded(score * 100 / out_of).to_integer())
            }
            _ => None,
        }
    }
}

impl Working {
    pub fn is_cut(&self, term: &Term) -> bool {
        self.cuts.iter().any(|cut| cut.round == term.round)
    }

    pub fn term(&self, round: Round) -> Option<&Term> {
        self.terms.iter().find(|term| term.round == round)
    }

    pub fn kept(&self) -> Vec<Exact> {
        let kept = self.terms.iter().filter(|term| !self.is_cut(term));
        kept.map(|term| term.value).collect()
    }

    /// The values that are cut, in the order of the cuts.
    pub fn removed(&self) -> Vec<Exact> {
        let terms = self.cuts.iter().filter_map(|cut| self.term(cut.round));
        terms.map(|term| term.value).collect()
    }

    pub fn value(&self) -> Option<Exact> {
        self.fold.of(&self.kept())
    }
}
