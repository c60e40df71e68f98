//! The round as it looks to someone who has overlooked an absolute criterion.

use super::{Solution, Unpairable};
use crate::subjects::pairing::rules::{Card, Facts, Rule, Strength, bound_colour, colours_clash};
use crate::tournament::{Placement, PlayerId, Position};

/// No player has this number.
pub(crate) const NOBODY: PlayerId = PlayerId(0);

impl Solution {
    /// The round paired again, with its facts altered as little as makes these placements legal.
    pub fn overlooking(&self, placements: &[Placement]) -> Result<Solution, Unpairable> {
        let (mut position, mut cards) = (Position::clone(&self.position), self.cards.clone());
        for &placement in placements {
            match (placement, self.check(placement)) {
                (Placement::Pair(_), Ok(ranks)) => let_meet(&mut position, &mut cards, ranks),
                (Placement::Bye(_), Ok((rank, _))) => cards[rank].bye_barred_by = None,
                (_, Err(_)) => {}
            }
        }
        Solution::of(Facts::with_cards(position, cards))
    }

    /// The round paired again, with its facts altered so that an absolute criterion bars nothing.
    pub(super) fn ignoring(&self, rule: Rule) -> Result<Solution, Unpairable> {
        let (mut position, mut cards) = (Position::clone(&self.position), self.cards.clone());
        if rule == Rule::ProhibitedPair {
            position.prohibited.clear();
        }
        for card in &mut cards {
            match rule {
                Rule::Rematch => (card.games.iter_mut()).for_each(|game| game.opponent = NOBODY),
                Rule::SecondBye => card.bye_barred_by = None,
                Rule::SameAbsolutePreference if bound_colour(card).is_some() => unbind(card),
                _ => {}
            }
        }
        Solution::of(Facts::with_cards(position, cards))
    }
}

fn let_meet(position: &mut Position, cards: &mut [Card], (higher, lower): (usize, usize)) {
    let pair = [cards[higher].id, cards[lower].id];
    for rank in [higher, lower] {
        let games = cards[rank].games.iter_mut();
        (games.filter(|game| pair.contains(&game.opponent))).for_each(|g| g.opponent = NOBODY);
    }
    let split = |group: &Vec<PlayerId>| {
        if !pair.iter().all(|player| group.contains(player)) {
            return vec![group.clone()];
        }
        let without = |left: PlayerId| group.iter().copied().filter(|&p| p != left).collect();
        pair.map(without).to_vec()
    };
    position.prohibited = position.prohibited.iter().flat_map(split).collect();
    if colours_clash(&cards[higher], &cards[lower]) {
        unbind(&mut cards[lower]);
    }
}

fn unbind(card: &mut Card) {
    (card.preference.iter_mut()).for_each(|wish| wish.strength = Strength::Strong);
}
