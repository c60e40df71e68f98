//! The last step of every reader: a draft becomes a tournament, or its defects become faults.

use super::{Fault, Reader, Span, fault};
use crate::document::msg;
use crate::tournament::{Bye, ByeKind, Defect, Draft, MAX_PLAYERS, MAX_ROUNDS, Round, Tournament};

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

    /// A bye that is announced should not be the one that the pairing gives.
    pub(super) fn doubt_announced(&mut self, round: Round, bye: Bye, span: &Span) {
        if bye.kind == ByeKind::PairingAllocated {
            let warning = fault!("input-bye-preassigned", player = bye.player, round);
            self.warn(span, warning);
        }
    }
}

impl From<Defect> for Fault {
    fn from(defect: Defect) -> Fault {
        match defect {
            Defect::TooManyGrants => fault!("input-too-many-grants"),
            Defect::NoPlayers => fault!("input-no-players"),
            Defect::TooManyPlayers => fault!("input-too-many-players", most = MAX_PLAYERS),
            Defect::TooManyRounds => fault!("input-too-many-rounds", most = u16::from(MAX_ROUNDS)),
            Defect::NumberOutOfRange(player) => fault!("input-number-out-of-range", player)
                .with_remedy(msg!("input-number-out-of-range-fix", most = MAX_PLAYERS)),
            Defect::NumberUsedTwice(player) => fault!("input-number-twice", player),
            Defect::UnknownPlayer(player) => fault!("input-unknown-player", player),
            Defect::TwiceInRound(player, round) => {
                fault!("input-twice-in-round", player, round)
            }
            Defect::MoreThanAPoint(pair, round) => {
                fault!("input-more-than-a-point", pair, round)
            }
            Defect::MoreRoundsThanAnnounced { recorded, total } => {
                fault!("input-more-rounds", recorded, total)
            }
        }
    }
}
