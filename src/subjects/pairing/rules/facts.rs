//! A position with its pairing cards: all that is known before any bracket is paired.

use std::sync::Arc;

use super::{Bar, Card, ColourGround, Terms, allocate, bar, cards};
use crate::tournament::{Board, Colour, Edition, Placement, PlayerId, Position, Score};

#[derive(Clone, Debug)]
pub(crate) struct Facts {
    pub position: Arc<Position>,
    /// In rank order.
    pub cards: Vec<Card>,
    /// By pairing number.
    ranks: Vec<Option<usize>>,
}

/// Why a pair or a bye is no question about this round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Misfit {
    Unknown(PlayerId),
    Absent(PlayerId),
    /// On a board that was fixed by hand.
    Fixed(PlayerId),
    Twice(PlayerId),
    NoBye,
}

impl Facts {
    pub fn new(position: impl Into<Arc<Position>>) -> Facts {
        let position = position.into();
        Facts::with_cards(Arc::clone(&position), cards(&position))
    }

    /// With cards, in rank order, other than those that the rules give: for asking what a
    /// misconception would lead to.
    pub fn with_cards(position: impl Into<Arc<Position>>, cards: Vec<Card>) -> Facts {
        let numbers = cards.iter().map(|card| usize::from(card.id.0));
        let mut ranks = vec![None; numbers.clone().max().unwrap_or(0) + 1];
        (numbers.zip(0..)).for_each(|(number, rank)| ranks[number] = Some(rank));
        Facts {
            position: position.into(),
            cards,
            ranks,
        }
    }

    pub fn edition(&self) -> Edition {
        self.position.edition
    }

    /// The place in this round's rank order, from 0. `None` for someone who is not to be paired.
    pub fn rank(&self, player: PlayerId) -> Option<usize> {
        *self.ranks.get(usize::from(player.0))?
    }

    pub fn card(&self, player: PlayerId) -> Option<&Card> {
        self.rank(player).map(|rank| &self.cards[rank])
    }

    pub fn has_bye(&self) -> bool {
        self.cards.len() % 2 == 1
    }

    /// The terms of a bracket whose lowest ranked player is the one before the rank `end`.
    pub fn terms(&self, end: usize, bye_score: Option<Score>) -> Terms {
        let lowest = self.cards[..end].last();
        Terms {
            edition: self.edition(),
            initial_colour: self.position.initial_colour,
            lowest_score: lowest.map_or(Score::ZERO, |card| card.score),
            bye_score,
        }
    }

    /// The absolute criterion that keeps two players apart.
    pub fn bar(&self, a: PlayerId, b: PlayerId) -> Option<Bar> {
        let (a, b) = (self.card(a)?, self.card(b).filter(|_| a != b)?);
        bar(a, b, &self.position.prohibited)
    }

    /// The colours that the rules give two different players.
    pub fn colours(&self, a: PlayerId, b: PlayerId) -> Option<(Board, ColourGround)> {
        let (a, b) = (self.rank(a)?, self.rank(b)?);
        Some(self.allocate((a.min(b), a.max(b))))
    }

    /// The same for two ranks, the higher first.
    pub fn allocate(&self, (higher, lower): (usize, usize)) -> (Board, ColourGround) {
        let (higher, lower) = (&self.cards[higher], &self.cards[lower]);
        let (colour, ground) = allocate(higher, lower, self.position.initial_colour);
        let (white, black) = match colour {
            Colour::White => (higher.id, lower.id),
            Colour::Black => (lower.id, higher.id),
        };
        (Board { white, black }, ground)
    }

    pub fn check_player(&self, player: PlayerId) -> Result<usize, Misfit> {
        self.rank(player)
            .ok_or_else(|| match self.position.standing(player) {
                Some(_) if self.position.fixed_players().contains(&player) => Misfit::Fixed(player),
                Some(_) => Misfit::Absent(player),
                None => Misfit::Unknown(player),
            })
    }

    /// The ranks of a placement, the higher first. The bye ranks below everyone.
    pub fn check(&self, placement: Placement) -> Result<(usize, usize), Misfit> {
        match placement {
            Placement::Pair([a, b]) => match (self.check_player(a)?, self.check_player(b)?) {
                _ if a == b => Err(Misfit::Twice(a)),
                (a, b) => Ok((a.min(b), a.max(b))),
            },
            Placement::Bye(player) => {
                let ranks = (self.check_player(player)?, self.cards.len());
                self.has_bye().then_some(ranks).ok_or(Misfit::NoBye)
            }
        }
    }
}
