//! The round as it looks to someone who has overlooked an absolute criterion.

use crate::subjects::pairing::engine::{Field, Wish};
use crate::subjects::pairing::rules::{self, Card, Rule};
use crate::subjects::pairing::trace::{Ground, Objection};
use crate::tournament::{PlayerId, Position};

/// No player has this number.
pub(super) const NOBODY: PlayerId = PlayerId(0);

/// The absolute criterion that a pair or a bye breaks.
pub(super) fn breach(field: &Field, wish: Wish) -> Option<Objection> {
    let (rule, ground) = match wish {
        Wish::Pair([a, b]) => {
            let bar = field.bar(a, b)?;
            (
                bar.rule,
                Ground::Barred {
                    bars: vec![bar],
                    barred_bye: None,
                },
            )
        }
        Wish::Bye(player) => {
            field.card(player)?.bye_barred_by?;
            let players = vec![player];
            (Rule::SecondBye, Ground::ByeBarred { players })
        }
    };
    let rival = None;
    Some(Objection {
        rule,
        ground,
        rival,
    })
}

/// A position and its cards, altered as little as makes some illegal pairs and byes legal.
pub(super) struct Pardon {
    position: Position,
    cards: Vec<Card>,
}

impl Pardon {
    pub fn new(field: &Field, wishes: &[Wish]) -> Pardon {
        let mut pardon = Pardon {
            position: field.position().clone(),
            cards: field.cards().to_vec(),
        };
        for &wish in wishes {
            match wish {
                Wish::Pair([a, b]) => {
                    if let Some((a, b)) = field.rank(a).zip(field.rank(b)) {
                        pardon.let_meet(a.min(b), a.max(b));
                    }
                }
                Wish::Bye(player) => {
                    if let Some(rank) = field.rank(player) {
                        pardon.cards[rank].bye_barred_by = None;
                    }
                }
            }
        }
        pardon
    }

    pub fn field(&self) -> Field<'_> {
        Field::with_cards(&self.position, self.cards.clone())
    }

    fn let_meet(&mut self, higher: usize, lower: usize) {
        let pair = [self.cards[higher].id, self.cards[lower].id];
        for rank in [higher, lower] {
            let games = self.cards[rank].games.iter_mut();
            (games.filter(|game| pair.contains(&game.opponent))).for_each(|g| g.opponent = NOBODY);
        }
        let split = |group: &Vec<PlayerId>| {
            if !pair.iter().all(|player| group.contains(player)) {
                return vec![group.clone()];
            }
            let without = |left: PlayerId| group.iter().copied().filter(|&p| p != left).collect();
            pair.map(without).to_vec()
        };
        self.position.prohibited = self.position.prohibited.iter().flat_map(split).collect();
        // Only a topscorer may meet someone with the same absolute preference.
        let clash = rules::colours_clash(&self.cards[higher], &self.cards[lower]);
        self.cards[higher].is_topscorer |= clash;
    }
}
