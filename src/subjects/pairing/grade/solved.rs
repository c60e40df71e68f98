//! A round that has been paired once, against which any number of answers are judged.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::sync::OnceLock;

use super::misconception::{Forfeit, Misconception, forfeits};
use crate::document::Document;
use crate::subjects::pairing::engine::{self, Decision, Field, Wish};
use crate::subjects::pairing::explain::unpairable_document;
use crate::tournament::{Attempt, Board, Pairing, PlayerId, Position, Tournament};

#[derive(Debug)]
pub(crate) struct Solved {
    pub position: Position,
    pub pairing: Pairing,
    pub(super) forfeits: Vec<Forfeit>,
    /// What each misconception that needs no look at the answer would give.
    pub(super) misled: OnceLock<Vec<(Misconception, Pairing)>>,
    /// Each player's opponent, and whether that player has White.
    seats: HashMap<PlayerId, (PlayerId, bool)>,
}

impl Solved {
    /// Fails with the explanation of why the round cannot be paired.
    pub fn new(tournament: &Tournament, position: Position) -> Result<Solved, Document> {
        let pairing = engine::pair(&position)
            .map_err(|stuck| unpairable_document(&position, &stuck.dead_end))?;
        Ok(Solved {
            forfeits: forfeits(tournament, position.round),
            misled: OnceLock::new(),
            seats: seats(&pairing),
            position,
            pairing,
        })
    }

    /// Whether the right pairing has this pair, with either colours, or this bye.
    pub(super) fn has(&self, wish: Wish) -> bool {
        match wish {
            Wish::Pair([a, b]) => self.seats.get(&a).is_some_and(|seat| seat.0 == b),
            Wish::Bye(player) => self.pairing.bye == Some(player),
        }
    }
}

fn seats(pairing: &Pairing) -> HashMap<PlayerId, (PlayerId, bool)> {
    let both = |b: &Board| [(b.white, (b.black, true)), (b.black, (b.white, false))];
    pairing.boards.iter().flat_map(both).collect()
}

/// Whether an attempt has just the boards and the bye of a pairing, in any order. A pair that is
/// given without colours may have either.
pub(super) fn is_same(attempt: &Attempt, pairing: &Pairing) -> bool {
    let mut seats = seats(pairing);
    attempt.pairs.len() == pairing.boards.len()
        && attempt.byes == pairing.bye.as_slice()
        && attempt.pairs.iter().all(|pair| {
            seats.remove(&pair.black);
            (seats.remove(&pair.white)).is_some_and(|(opponent, has_white)| {
                opponent == pair.black && (has_white || !pair.has_colours)
            })
        })
}

/// A solved round with the engine at hand, for the questions that one answer raises.
pub(super) struct Key<'a> {
    pub solved: &'a Solved,
    pub field: &'a Field<'a>,
    decisions: OnceCell<Vec<Decision<'a>>>,
}

impl<'a> Key<'a> {
    pub fn new(solved: &'a Solved, field: &'a Field<'a>) -> Key<'a> {
        Key {
            solved,
            field,
            decisions: OnceCell::new(),
        }
    }

    /// The brackets of the right pairing. A right answer with no working never needs them.
    pub fn decisions(&self) -> &[Decision<'a>] {
        (self.decisions).get_or_init(|| self.field.decide().unwrap_or_default())
    }
}
