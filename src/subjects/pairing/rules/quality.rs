//! The values that a candidate has on the quality criteria.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Rule;
use crate::tournament::{PlayerId, Score};

/// A candidate's value on one criterion. Smaller is better.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Value {
    /// A number of players or, for the bye's unplayed games, of rounds.
    Count(usize),
    /// The lowest score on which the bye can then fall.
    Score(Score),
    /// Scores or score differences, largest first.
    Scores(Vec<Score>),
    /// The best that the following bracket can then do: its number of downfloaters, and its PSD
    /// (2017) or their scores (2026).
    Following {
        downfloaters: usize,
        scores: Vec<Score>,
    },
    /// 2017: the following bracket is the last one and cannot be paired out.
    FollowingFails,
}

/// One criterion applied to one candidate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Measure {
    pub rule: Rule,
    pub value: Value,
    /// Those whom the criterion counts, in rank order, which need not be that of a list of scores.
    /// For the criteria on downfloaters, the PSD, the look-ahead and the bye's score, they are the
    /// candidate's downfloaters.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<PlayerId>,
}

impl Measure {
    /// The list of score differences, if this is the PSD.
    pub fn as_psd(&self) -> Option<Vec<Score>> {
        match (self.rule, &self.value) {
            (Rule::PairingScoreDifference, Value::Scores(list)) => Some(list.clone()),
            _ => None,
        }
    }

    /// Whether this keeps an accepted candidate from being called perfect. The criteria up to the
    /// bye's unplayed games never do: there the best attainable value is as good as it gets.
    pub fn is_blemish(&self) -> bool {
        self.rule > Rule::ByeUnplayedGames && !self.players.is_empty()
    }
}
