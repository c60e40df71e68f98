//! One application of one article.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Candidate, DeadEnd, Objection};
use crate::subjects::pairing::rules::{ColourGround, Float, Measure, Preference, Rule};
use crate::tournament::{Colour, Edition, PlayerId, Round, Score};

/// One application of one article. It holds data, never sentences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    #[serde(flatten)]
    pub(crate) step: Step,
    /// The rule applied, named by meaning.
    pub rule: Rule,
    /// That rule's article in the edition of the trace.
    pub article: Cow<'static, str>,
    /// For something rejected, the articles of the further criteria on which it fails too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<Cow<'static, str>>,
    /// The players concerned. Each kind of event says who they are.
    pub players: Vec<PlayerId>,
    /// The bracket, counted from 1, of an event that belongs to one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bracket: Option<u16>,
}

impl Event {
    pub(crate) fn new(step: Step, rule: Rule, edition: Edition, players: Vec<PlayerId>) -> Event {
        let article = |rule: Rule| Cow::Borrowed(rule.article(edition).unwrap_or_default());
        let further = match &step {
            Step::Rejected { objection, .. }
            | Step::FirstCandidate {
                objection: Some(objection),
                ..
            } => objection.further_rules(),
            _ => Vec::new(),
        };
        Event {
            step,
            rule,
            article: article(rule),
            also: further.into_iter().map(article).collect(),
            players,
            bracket: None,
        }
    }
}

/// The kinds of event, in the order in which a trace has them. Lists of players are in rank order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Step {
    /// The players are all who are to be paired, in the order of the initial ranking.
    InitialRanking,
    /// The players are all who are to be paired, in this round's rank order.
    Ranking,
    /// One player's colour difference and preference. Every player to be paired has this event.
    Preference {
        score: Score,
        /// Played games only, oldest first.
        colours: Vec<Colour>,
        difference: i32,
        preference: Option<Preference>,
    },
    /// One player's floats in the last two rounds, if there was any.
    Floats {
        last_round: Option<Float>,
        two_rounds_ago: Option<Float>,
    },
    /// One player who cannot have the bye because of `round`. Only in an odd field.
    ByeBarred { round: Round },
    /// Those whom one player has played, oldest first, and may not meet again.
    Met { opponents: Vec<PlayerId> },
    /// 2026, in an odd field: one player's rounds without a played game, if there was any.
    Unplayed { rounds: usize },
    /// Those of a prohibited group who are to be paired, if two or more are.
    Prohibited,
    /// The non-topscorers who must all have this colour, if they are two or more. No two may meet.
    SameAbsolutePreference { colour: Colour },
    /// The topscorers. Only in the final round.
    Topscorers {
        /// The most points that anyone can have; a topscorer has more than half of it.
        maximum: Score,
    },
    /// 2026, in an odd field: the lowest score on which the bye can fall.
    ByeScore { score: Score },
    /// The scores of the scoregroups, in the order in which they are paired.
    TopDown { scores: Vec<Score> },

    /// A bracket begins; the players are all of its members.
    Bracket {
        kind: BracketKind,
        moved_down: Vec<PlayerId>,
        residents: Vec<PlayerId>,
    },
    /// The bracket's parameters, which are those of its best candidate.
    Parameters {
        m0: usize,
        m1: usize,
        max_pairs: usize,
    },
    /// The bracket makes fewer pairs than its size allows; the players are its downfloaters.
    FewerPairs { by_size: usize },
    /// Some MDPs are paired and some are not; the players are the first set that is best.
    MovedDownSet,
    /// The original subgroups of the bracket or, once the MDPs have opponents, of its remainder.
    Subgroups {
        stage: Stage,
        s1: Vec<PlayerId>,
        s2: Vec<PlayerId>,
        limbo: Vec<PlayerId>,
    },
    /// The candidate that those subgroups give unaltered, keeping the pairs already chosen. It has
    /// an objection unless it is the one accepted.
    FirstCandidate {
        candidate: Candidate,
        objection: Option<Objection>,
    },
    /// That first candidate is not accepted at once.
    NextCandidate,
    /// So the subgroups are altered, in the order for this stage.
    Alterations { stage: Stage },
    /// A choice that the Handbook tries before the right one. The event's rule is the objection's,
    /// and its players are those of the choice followed by those whom the objection names.
    Rejected {
        choice: Choice,
        objection: Objection,
    },
    /// Further exchanges come before the right one, too many to list. None of them is as good.
    ExchangesPassed,
    /// The first choice that still leads to a best candidate.
    Chosen { choice: Choice },
    /// 2017: the PSD of the candidate that is accepted next.
    ScoreDifferences { differences: Vec<Score> },
    /// The bracket's result; the players are its downfloaters.
    Accepted {
        candidate: Candidate,
        perfect: bool,
        /// Its value on every quality criterion that applies to this bracket.
        quality: Vec<Measure>,
    },
    /// The players whom a criterion on colours or floats counts against the accepted candidate.
    Blemish,
    /// The players, who are the accepted downfloaters, and the lower ones can complete the round.
    /// Only where that is a criterion.
    Completes,
    /// 2017: the accepted candidate's downfloaters and the lower players cannot complete the round.
    /// The candidate is dropped, and the same bracket begins again as the PPB.
    Incomplete { dead_end: DeadEnd },
    /// One player moves down to the next bracket.
    Downfloat,

    /// A colour rule that is tried on a pair and does not decide; the players are White, then Black.
    Undecided,
    /// The colours of one pair; the players are White, then Black.
    Colours {
        white: PlayerId,
        black: PlayerId,
        ground: ColourGround,
    },
    /// The board of one pair; the players are White, then Black.
    Board {
        board: u16,
        white: PlayerId,
        black: PlayerId,
        /// The score of the higher ranked player, as board order counts it.
        top_score: Score,
        /// The sum of both scores, as board order counts them.
        total_score: Score,
    },
    /// One player gets the pairing-allocated bye.
    Bye,
}

impl Step {
    /// Whether it is of a kind that the first traces of format 1 did not have.
    pub fn is_later_addition(&self) -> bool {
        matches!(
            self,
            Step::InitialRanking
                | Step::Ranking
                | Step::Met { .. }
                | Step::Unplayed { .. }
                | Step::Prohibited
                | Step::SameAbsolutePreference { .. }
                | Step::TopDown { .. }
                | Step::FewerPairs { .. }
                | Step::MovedDownSet
                | Step::NextCandidate
                | Step::Alterations { .. }
                | Step::ScoreDifferences { .. }
                | Step::Blemish
                | Step::Completes
                | Step::Undecided
        )
    }
}

impl Stage {
    /// The rule that orders its alterations.
    pub fn alterations(self) -> Rule {
        match self {
            Stage::Homogeneous => Rule::HomogeneousAlterations,
            Stage::MovedDown | Stage::Remainder => Rule::HeterogeneousAlterations,
        }
    }
}

/// How a bracket is paired. It is homogeneous when all of its players have one score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BracketKind {
    /// Another bracket follows, and the look-ahead applies.
    Ordinary,
    /// The lowest scoregroup's. Its downfloater gets the bye.
    Last,
    /// 2017: the PPB, paired again so that the round can be completed.
    Penultimate,
    /// 2017: the CLB, which holds everyone left after the PPB.
    Collapsed,
}

/// Which subgroups are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    /// A bracket with no MDPs.
    Homogeneous,
    /// S1 holds the MDPs who are paired, and may be empty.
    MovedDown,
    /// The residents left once the MDPs have opponents.
    Remainder,
}

/// One decision inside a bracket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Choice {
    /// A player of S1, or of the Limbo, meets one of S2. It is judged by the best candidate that
    /// has this pair and the pairs chosen before it in the bracket, whatever that candidate's
    /// subgroups.
    Pair {
        player: PlayerId,
        opponent: PlayerId,
    },
    /// These players leave and enter the original S1; with none, the subgroups stay as they are.
    /// It is judged by the best transposition of the subgroups that it gives.
    Exchange {
        leaving: Vec<PlayerId>,
        entering: Vec<PlayerId>,
        s1: Vec<PlayerId>,
        s2: Vec<PlayerId>,
    },
}
