//! The last step of every reader: a draft becomes a tournament, or its defects become faults.

use super::{Fault, Reader, Span, fault};
use crate::document::msg;
use crate::tournament::{Defect, Draft, MAX_PLAYERS, MAX_ROUNDS, Tournament};

impl Reader {
    /// `total_at` is where the file states its number of rounds.
    pub(super) fn validate(&mut self, draft: Draft, total_at: Option<&Span>) -> Option<Tournament> {
        // What could not be read is missing from the draft, and would be reported a second time.
        if self.fault_count() > 0 {
            return None;
        }
        let report = |defects: Vec<Defect>| {
            for defect in defects {
                let is_total = matches!(defect, Defect::MoreRoundsThanAnnounced { .. });
                self.fault_near(total_at.filter(|_| is_total), defect.into());
            }
        };
        Tournament::new(draft).map_err(report).ok()
    }
}

impl From<Defect> for Fault {
    fn from(defect: Defect) -> Fault {
        match defect {
            Defect::TooManyGrants => fault!("input-too-many-grants"),
            Defect::NoPlayers => fault!("input-no-players"),
            Defect::TooManyPlayers => fault!("input-too-many-players", most = MAX_PLAYERS),
            Defect::TooManyRounds => fault!("input-too-many-rounds", most = u16::from(MAX_ROUNDS)),
            Defect::NumberOutOfRange { player } => {
                fault!("input-number-out-of-range", player = player)
                    .with_remedy(msg!("input-number-out-of-range-fix", most = MAX_PLAYERS))
            }
            Defect::NumberUsedTwice { player } => fault!("input-number-twice", player = player),
            Defect::UnknownPlayer { player, .. } => fault!("input-unknown-player", player = player),
            Defect::TwiceInRound { player, round } => {
                fault!("input-twice-in-round", player = player, round = round)
            }
            Defect::MoreThanAPoint {
                white,
                black,
                round,
            } => fault!(
                "input-more-than-a-point",
                pair = [white, black],
                round = round
            ),
            Defect::MoreRoundsThanAnnounced {
                recorded,
                total_rounds,
            } => fault!(
                "input-more-rounds",
                recorded = recorded,
                total = total_rounds
            ),
        }
    }
}
