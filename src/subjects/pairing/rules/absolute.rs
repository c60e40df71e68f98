//! Who may not meet whom.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Card, Rule, Strength};
use crate::tournament::{Colour, PlayerId, Round};

/// The absolute criterion that keeps two players apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Bar {
    pub players: [PlayerId; 2],
    pub rule: Rule,
    /// For a rematch, the round in which they met.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<Round>,
}

/// The colour that a player must have. Two players bound to the same colour cannot meet.
pub(crate) fn bound_colour(card: &Card) -> Option<Colour> {
    let preference = card.preference?;
    (preference.strength == Strength::Absolute && !card.is_topscorer).then_some(preference.colour)
}

pub(crate) fn colours_clash(a: &Card, b: &Card) -> bool {
    bound_colour(a).is_some_and(|colour| bound_colour(b) == Some(colour))
}

/// For each colour to which two or more players are bound, those players.
pub(crate) fn clashing(cards: &[Card]) -> impl Iterator<Item = (Colour, Vec<PlayerId>)> {
    let bound = |colour| {
        let own = cards
            .iter()
            .filter(|card| bound_colour(card) == Some(colour));
        (colour, Vec::from_iter(own.map(|card| card.id)))
    };
    let both = [Colour::White, Colour::Black].map(bound).into_iter();
    both.filter(|(_, players)| players.len() > 1)
}

/// The first absolute criterion that a game between these two would break.
pub(crate) fn bar(a: &Card, b: &Card, prohibited: &[Vec<PlayerId>]) -> Option<Bar> {
    let meeting = a.games.iter().find(|game| game.opponent == b.id);
    let holds_both = |group: &Vec<PlayerId>| group.contains(&a.id) && group.contains(&b.id);
    let rule = if meeting.is_some() {
        Rule::Rematch
    } else if prohibited.iter().any(holds_both) {
        Rule::ProhibitedPair
    } else if colours_clash(a, b) {
        Rule::SameAbsolutePreference
    } else {
        return None;
    };
    Some(Bar {
        players: [a.id, b.id],
        rule,
        round: meeting.map(|game| game.round),
    })
}
