//! Which player of a pair has White.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Card, Rule, Strength};
use crate::tournament::{Colour, PlayerId, Round};

/// What settles the colours of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum ColourGround {
    /// They prefer different colours.
    BothPreferences,
    /// Only `player` has a preference.
    OnlyPreference { player: PlayerId },
    /// Both want one colour, `player` more strongly.
    StrongerPreference { player: PlayerId },
    /// Both preferences are absolute, and the colour difference of `player` is further from zero.
    WiderDifference { player: PlayerId },
    /// Their colours last differed so many played games ago, the latest game being 1. Unplayed
    /// rounds are skipped, so the two games may be in different rounds.
    Alternation {
        games_ago: usize,
        /// The round in which the player who now has White had Black.
        white_had_black_in: Round,
        /// The round in which the player who now has Black had White.
        black_had_white_in: Round,
    },
    /// Nothing else separates them, and `player` is ranked higher.
    HigherRanked { player: PlayerId },
    /// Neither has played. The higher ranked `player` has this `place` among those taking part.
    InitialColour { player: PlayerId, place: usize },
}

impl ColourGround {
    pub fn rule(self) -> Rule {
        match self {
            Self::BothPreferences | Self::OnlyPreference { .. } => Rule::BothPreferences,
            Self::StrongerPreference { .. } | Self::WiderDifference { .. } => {
                Rule::StrongerPreference
            }
            Self::Alternation { .. } => Rule::AlternateColours,
            Self::HigherRanked { .. } => Rule::HigherRankedPreference,
            Self::InitialColour { .. } => Rule::InitialColour,
        }
    }

    /// The rules that are tried first, and do not decide. None applies to two who have not played.
    pub fn undecided(self) -> impl Iterator<Item = Rule> {
        let own = self.rule();
        let earlier = [
            Rule::BothPreferences,
            Rule::StrongerPreference,
            Rule::AlternateColours,
        ];
        (earlier.into_iter()).filter(move |&rule| rule < own && own != Rule::InitialColour)
    }
}

/// The colour of the `higher` ranked player of a pair, and what settles it.
pub(crate) fn allocate(higher: &Card, lower: &Card, initial: Colour) -> (Colour, ColourGround) {
    let (wish, other_wish) = match (higher.preference, lower.preference) {
        (Some(wish), Some(other_wish)) => (wish, other_wish),
        (Some(wish), None) => {
            return (
                wish.colour,
                ColourGround::OnlyPreference { player: higher.id },
            );
        }
        (None, Some(wish)) => {
            return (
                wish.colour.opposite(),
                ColourGround::OnlyPreference { player: lower.id },
            );
        }
        (None, None) => {
            let (player, place) = (higher.id, higher.place);
            let colour = if place % 2 == 1 {
                initial
            } else {
                initial.opposite()
            };
            return (colour, ColourGround::InitialColour { player, place });
        }
    };
    if wish.colour != other_wish.colour {
        return (wish.colour, ColourGround::BothPreferences);
    }
    let granted = |to_higher: bool| match to_higher {
        true => (wish.colour, higher.id),
        false => (wish.colour.opposite(), lower.id),
    };
    if wish.strength != other_wish.strength {
        let (colour, player) = granted(wish.strength > other_wish.strength);
        return (colour, ColourGround::StrongerPreference { player });
    }
    let (width, other_width) = (higher.difference.abs(), lower.difference.abs());
    if wish.strength == Strength::Absolute && width != other_width {
        let (colour, player) = granted(width > other_width);
        return (colour, ColourGround::WiderDifference { player });
    }
    alternation(higher, lower).unwrap_or((
        wish.colour,
        ColourGround::HigherRanked { player: higher.id },
    ))
}

fn alternation(higher: &Card, lower: &Card) -> Option<(Colour, ColourGround)> {
    let aligned = higher.games.iter().rev().zip(lower.games.iter().rev());
    let (games_ago, (own, other)) = (1..)
        .zip(aligned)
        .find(|(_, (a, b))| a.colour != b.colour)?;
    let (had_black, had_white) = match own.colour {
        Colour::Black => (own, other),
        Colour::White => (other, own),
    };
    let ground = ColourGround::Alternation {
        games_ago,
        white_had_black_in: had_black.round,
        black_had_white_in: had_white.round,
    };
    Some((own.colour.opposite(), ground))
}
