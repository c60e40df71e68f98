//! The colours of a pair, and the order of the boards.

use std::cmp::Reverse;

use swisstrace::{Colour, Edition, Rule, Score};

use super::Misreading::*;
use super::card::{Card, Strength};
use super::{Field, Id};

/// A pair with its colours and the rule that decides them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    pub white: Id,
    pub black: Id,
    pub rule: Rule,
}

impl Field {
    /// The two players may be given in either order.
    pub fn colours(&self, [a, b]: [Id; 2]) -> Game {
        let (high, low) = if self.rank(a) < self.rank(b) {
            (a, b)
        } else {
            (b, a)
        };
        let (colour, rule) = self.colour_of_higher(self.card(high), self.card(low));
        let (white, black) = if colour == Colour::White {
            (high, low)
        } else {
            (low, high)
        };
        Game { white, black, rule }
    }

    fn colour_of_higher(&self, high: &Card, low: &Card) -> (Colour, Rule) {
        let (own, other) = match (high.preference, low.preference) {
            (Some(own), Some(other)) if own.colour == other.colour => (own, other),
            (Some(own), _) => return (own.colour, Rule::BothPreferences),
            (None, Some(other)) => return (other.colour.opposite(), Rule::BothPreferences),
            (None, None) => {
                let (drawn, is_odd) = (self.facts.initial_colour, high.colour_number % 2 == 1);
                return (
                    if is_odd { drawn } else { drawn.opposite() },
                    Rule::InitialColour,
                );
            }
        };
        let stronger = if own.strength == Strength::Absolute && other.strength == own.strength {
            high.difference.abs().cmp(&low.difference.abs())
        } else {
            own.strength.cmp(&other.strength)
        };
        if stronger.is_gt() {
            (own.colour, Rule::StrongerPreference)
        } else if stronger.is_lt() {
            (own.colour.opposite(), Rule::StrongerPreference)
        } else if let Some(had) = self.at_latest_difference(high, low) {
            (had.opposite(), Rule::AlternateColours)
        } else {
            (own.colour, Rule::HigherRankedPreference)
        }
    }

    /// The colour that `one` had when the two last differed.
    fn at_latest_difference(&self, one: &Card, other: &Card) -> Option<Colour> {
        if self.misreads(ColoursRoundByRound) {
            let rounds = one.colour_in_round.iter().zip(&other.colour_in_round).rev();
            let mut both_played = rounds.filter_map(|(a, b)| a.zip(*b));
            return both_played.find(|(a, b)| a != b).map(|(a, _)| a);
        }
        let mut backwards = one.colours.iter().rev().zip(other.colours.iter().rev());
        backwards.find(|(a, b)| a != b).map(|(a, _)| *a)
    }

    /// The score of the higher ranked player, the sum of both, and that player's place.
    pub fn board_key(&self, game: &Game) -> (Reverse<Score>, Reverse<Score>, usize) {
        let is_2017 = self.edition() == Edition::Dutch2017;
        let by_standings = is_2017 != self.misreads(BoardOrderOfTheOtherEdition);
        let [white, black] = [game.white, game.black].map(|player| {
            let card = self.card(player);
            (
                Reverse(if by_standings {
                    card.points
                } else {
                    card.score
                }),
                card.place,
            )
        });
        let (top, place) = white.min(black);
        (top, Reverse(white.0.0 + black.0.0), place)
    }
}
