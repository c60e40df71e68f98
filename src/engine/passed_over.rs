//! The objections to the opponents whom a player passes over.

use super::decision::Decision;
use super::field::Rank;
use super::objections::barred;
use super::search::{Fixed, Wanted};
use crate::trace::Objection;

/// A bracket up to this size has each rejected choice's rival spelt out. In a larger one the rivals
/// would make the trace grow with the cube of its size.
const RIVALS_SHOWN: usize = 24;

pub(super) struct Judge<'a, 'b> {
    decision: &'b Decision<'a>,
}

impl<'a, 'b> Judge<'a, 'b> {
    pub fn new(decision: &'b Decision<'a>) -> Self {
        Judge { decision }
    }

    pub fn wanted(&self) -> Wanted {
        if self.decision.bracket.size() <= RIVALS_SHOWN {
            Wanted::Earliest
        } else {
            Wanted::Any
        }
    }

    /// For each opponent, the objection to meeting `player` once the `chosen` pairs are made.
    pub fn pairs(
        &mut self,
        chosen: &[(Rank, Rank)],
        player: Rank,
        opponents: &[Rank],
    ) -> Vec<Option<Objection>> {
        let judge = |&opponent: &Rank| {
            if let Some(bar) = self.decision.field.bar_between(player, opponent) {
                return Some(barred(vec![bar]));
            }
            let pair = (player.min(opponent), player.max(opponent));
            let fixed = Fixed {
                pairs: [chosen, &[pair]].concat(),
                ..Fixed::default()
            };
            self.decision.objection_to(&fixed, self.wanted())
        };
        opponents.iter().map(judge).collect()
    }
}
