//! A solution, against which any number of answers are judged.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::diagnosis::Misconception;
use crate::subject::Seating;
use crate::subjects::pairing::rules::Facts;
use crate::subjects::pairing::solution::{Solution, Unpairable};
use crate::tournament::{Attempt, Board, Pairing, PlayerId, Position, Round, Tournament};

pub(crate) struct Key {
    solution: Solution,
    pub(super) forfeits: Vec<Forfeit>,
    /// What each misconception that needs no look at the answer would give.
    pub(super) misled: OnceLock<Vec<(Misconception, Pairing)>>,
}

/// A game that was paired but not played. A position does not keep its colours.
#[derive(Clone, Copy, Debug)]
pub(super) struct Forfeit {
    pub round_index: usize,
    /// White first, if it has colours.
    pub players: [PlayerId; 2],
    pub has_colours: bool,
}

impl Deref for Key {
    type Target = Solution;

    fn deref(&self) -> &Solution {
        &self.solution
    }
}

impl Key {
    pub fn new(
        tournament: &Tournament,
        position: impl Into<Arc<Position>>,
    ) -> Result<Key, Unpairable> {
        Key::of(tournament, Facts::new(position))
    }

    pub fn of(tournament: &Tournament, facts: Facts) -> Result<Key, Unpairable> {
        let solution = Solution::of(facts)?;
        Ok(Key {
            forfeits: forfeits(tournament, solution.position.round),
            misled: OnceLock::new(),
            solution,
        })
    }

    pub(super) fn seating(&self, attempt: &Attempt) -> Seating {
        let is_entrant = |player| self.position.standing(player).is_some();
        Seating::new(&self.pairing, is_entrant, attempt)
    }
}

fn forfeits(tournament: &Tournament, before: Round) -> Vec<Forfeit> {
    let rounds = tournament.draft().rounds.iter().take(before.index());
    let games = (rounds.enumerate()).flat_map(|(i, r)| r.games.iter().map(move |game| (i, game)));
    let forfeited = games.filter(|(_, game)| game.result.is_forfeit());
    let forfeits = forfeited.map(|(round_index, game)| Forfeit {
        round_index,
        players: game.players(),
        has_colours: game.has_colours,
    });
    forfeits.collect()
}

/// Whether an attempt has just the boards and the bye of a pairing, in any order. A pair that is
/// given without colours may have either.
pub(super) fn is_same(attempt: &Attempt, pairing: &Pairing) -> bool {
    let both = |b: &Board| [(b.white, (b.black, true)), (b.black, (b.white, false))];
    let mut seats: HashMap<PlayerId, (PlayerId, bool)> =
        pairing.boards.iter().flat_map(both).collect();
    attempt.pairs.len() == pairing.boards.len()
        && attempt.byes == pairing.bye.as_slice()
        && attempt.pairs.iter().all(|pair| {
            seats.remove(&pair.black);
            (seats.remove(&pair.white)).is_some_and(|(opponent, has_white)| {
                opponent == pair.black && (has_white || !pair.has_colours)
            })
        })
}
