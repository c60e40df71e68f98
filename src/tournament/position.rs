//! The facts from which one round is paired.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Board, Colour, Edition, PlayerId, Round, Score};

/// Everything that the pairing of one round depends on. It holds facts only; preferences and
/// floats are for the rules to derive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Position {
    /// The edition of the rules.
    #[serde(rename = "rules")]
    pub(crate) edition: Edition,
    /// The round to pair.
    pub(crate) round: Round,
    /// The announced number of rounds.
    pub(crate) total_rounds: Round,
    /// The colour drawn before round 1.
    pub(crate) initial_colour: Colour,
    /// The points for a win.
    pub(crate) win: Score,
    /// The points for a played loss.
    pub(crate) loss: Score,
    /// Whether pairing scores may hold virtual points.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) accelerated: bool,
    /// Whether points may hold bonuses or penalties that the histories do not show.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) adjusted: bool,
    /// Every entrant, present or not, in the order of the initial ranking.
    pub(crate) players: Vec<Standing>,
    /// Groups of players of whom no two may meet in this round.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) prohibited: Vec<Vec<PlayerId>>,
    /// Boards that were set by hand. Their players are not to be paired again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) fixed: Vec<Board>,
}

impl Position {
    /// The edition of the rules that applies.
    pub fn edition(&self) -> Edition {
        self.edition
    }

    /// The round to pair.
    pub fn round(&self) -> Round {
        self.round
    }

    pub(crate) fn fixed_players(&self) -> HashSet<PlayerId> {
        self.fixed.iter().flat_map(Board::players).collect()
    }

    pub(crate) fn standing(&self, player: PlayerId) -> Option<&Standing> {
        let usual_place = usize::from(player.0).saturating_sub(1);
        let is_theirs = |standing: &&Standing| standing.player == player;
        let in_usual_place = self.players.get(usual_place).filter(is_theirs);
        in_usual_place.or_else(|| self.players.iter().find(is_theirs))
    }
}

/// One entrant before the round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Standing {
    /// The pairing number.
    pub player: PlayerId,
    /// The name, where the tournament gives one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Whether this player is to be paired.
    pub present: bool,
    /// Points in the standings.
    pub points: Score,
    /// The pairing score: those points plus this round's virtual points.
    pub score: Score,
    /// One entry for each earlier round.
    pub history: Vec<PastRound>,
}

/// One player's part in an earlier round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct PastRound {
    /// What the player did.
    #[serde(flatten)]
    pub part: Part,
    /// The pairing score with which that round was paired.
    pub score_before: Score,
    /// The points that the round brought.
    pub scored: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Part {
    Game { opponent: PlayerId, colour: Colour },
    ForfeitWin { opponent: PlayerId },
    ForfeitLoss { opponent: PlayerId },
    PairingBye,
    FullPointBye,
    HalfPointBye,
    Absent,
}

impl Part {
    pub(crate) fn is_forfeit(self) -> bool {
        matches!(self, Part::ForfeitWin { .. } | Part::ForfeitLoss { .. })
    }

    /// Whether the player was in that round's pairing, whatever came of it.
    pub fn was_paired(self) -> bool {
        !matches!(self, Part::FullPointBye | Part::HalfPointBye | Part::Absent)
    }
}
