//! A round of an exercise. It is paired once, when that is first needed.

use std::sync::{Arc, OnceLock};

use super::grade::Key;
use super::rules::Facts;
use super::solution::Unpairable;
use crate::formats::{Fault, round_fault};
use crate::tournament::{PlayerId, Round, Tournament};

pub(super) struct RoundToPair {
    pub tournament: Arc<Tournament>,
    pub facts: Facts,
    key: OnceLock<Result<Key, Unpairable>>,
}

impl RoundToPair {
    /// For a recorded round, the length of the tournament may be inferred.
    pub fn new(tournament: &Arc<Tournament>, round: Round) -> Result<RoundToPair, Fault> {
        let mut known = Tournament::clone(tournament);
        if round < known.next_round() {
            known.infer_total_rounds();
        }
        let position = known
            .position_before(round)
            .map_err(|why| round_fault(&why, round, None))?;
        Ok(RoundToPair {
            tournament: Arc::clone(tournament),
            facts: Facts::new(position),
            key: OnceLock::new(),
        })
    }

    pub fn number(&self) -> Round {
        self.facts.position.round
    }

    /// Those to be paired, in the order of the list.
    pub fn players(&self) -> Vec<PlayerId> {
        let present = self.facts.position.players.iter().filter(|s| s.present);
        present.map(|standing| standing.player).collect()
    }

    pub fn key(&self) -> Result<&Key, Unpairable> {
        let solve = || Key::of(&self.tournament, self.facts.clone());
        self.key.get_or_init(solve).as_ref().map_err(Clone::clone)
    }
}
