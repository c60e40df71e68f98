//! Why a choice or a candidate is not the right one.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::subjects::pairing::rules::{Bar, Measure, Rule};
use crate::tournament::{PlayerId, each_once};

/// One way to pair a bracket.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Candidate {
    /// Each with its higher ranked player first, and in the order of those players.
    pub pairs: Vec<[PlayerId; 2]>,
    /// Those left unpaired, the Limbo included.
    pub downfloaters: Vec<PlayerId>,
}

/// The first rule on which something loses to the accepted candidate, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Objection {
    pub rule: Rule,
    #[serde(flatten)]
    pub ground: Ground,
    /// The earliest of the best candidates that have the rejected choice. A trace leaves it out
    /// where the bracket is large, and `Measure::players` with it; `why` always has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "ground", rename_all = "snake_case")]
pub(crate) enum Ground {
    /// These pairs may not be made.
    Barred {
        bars: Vec<Bar>,
        /// In the last bracket: the one player whom the pairs leave, if the bye is barred too.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        barred_bye: Option<PlayerId>,
    },
    /// In these subgroups, `players` of S1 have fewer legal `opponents` in S2 than they need.
    TooFewOpponents {
        players: Vec<PlayerId>,
        opponents: Vec<PlayerId>,
        /// What keeps them from the rest of S2.
        bars: Vec<Bar>,
    },
    /// In the last bracket, the bye could only go to one of `players`, who may not have it.
    ByeBarred { players: Vec<PlayerId> },
    /// The players left over, with all lower ones, cannot complete the round.
    DeadEnd { dead_end: DeadEnd },
    /// It loses on quality. The first comparison decides; the others are the later criteria on
    /// which the rival is worse too.
    Worse { comparisons: Vec<Comparison> },
    /// It is as good as the accepted candidate, but is generated later.
    Later,
}

/// A rival and the accepted candidate on one criterion.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Comparison {
    pub rival: Measure,
    pub accepted: Measure,
}

/// Proof that some players cannot all be paired. Each of the `groups` is odd, so one member must
/// look outside it, and can only meet one of the `opponents` or, if `bye` is true, take the bye.
/// There are more groups than such places.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct DeadEnd {
    // Hundreds of rejected opponents can have the same groups.
    pub groups: Arc<[Vec<PlayerId>]>,
    pub opponents: Vec<PlayerId>,
    pub bye: bool,
}

impl DeadEnd {
    /// The players of whom some must stay unpaired.
    pub fn players(&self) -> Vec<PlayerId> {
        let mut players = Vec::with_capacity(self.groups.len());
        players.extend(self.groups.iter().flatten());
        players
    }

    /// How many of the groups can be served, by an opponent or by the bye.
    pub fn places(&self) -> usize {
        self.opponents.len() + usize::from(self.bye)
    }

    /// All who stand alone, marked `true`, and then each larger group.
    pub fn parties(&self) -> impl Iterator<Item = (bool, Vec<PlayerId>)> {
        let (alone, groups): (Vec<_>, Vec<_>) =
            (self.groups.iter().cloned()).partition(|group| group.len() == 1);
        let alone = (!alone.is_empty()).then(|| (true, alone.concat()));
        (alone.into_iter()).chain(groups.into_iter().map(|group| (false, group)))
    }
}

impl Objection {
    /// With no rival shown.
    pub fn new(rule: Rule, ground: Ground) -> Objection {
        Objection {
            rule,
            ground,
            rival: None,
        }
    }

    /// The further criteria, after the one that decides, on which it fails too.
    pub fn further_rules(&self) -> Vec<Rule> {
        match &self.ground {
            Ground::Barred {
                barred_bye: Some(_),
                ..
            } => vec![Rule::SecondBye],
            Ground::Worse { comparisons } => comparisons
                .iter()
                .skip(1)
                .map(|both| both.rival.rule)
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The players whom the evidence names, each once.
    pub fn players(&self) -> Vec<PlayerId> {
        let named = match &self.ground {
            Ground::Barred { bars, .. } => bars.iter().flat_map(|bar| bar.players).collect(),
            Ground::TooFewOpponents { players, .. } | Ground::ByeBarred { players } => {
                players.clone()
            }
            Ground::DeadEnd { dead_end } => return dead_end.players(),
            Ground::Worse { comparisons } => (comparisons.first())
                .map(|first| first.rival.players.clone())
                .unwrap_or_default(),
            Ground::Later => Vec::new(),
        };
        each_once(named)
    }
}
