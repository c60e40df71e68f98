//! The usual mistakes with a Berger table, as other tables.

use super::table::{BERGER, BergerTable, EventRound, Source};
use super::withdrawal;
use crate::regulations::berger::Meeting;
use crate::subject::{Mistake, Reading};
use crate::tournament::{Board, Pairing, PlayerId};

const PARITY_REVERSED: Mistake = Mistake::new("parity-reversed", BERGER);
const LAST_BY_PARITY: Mistake = Mistake::new("last-by-parity", BERGER);
const WRAPPED_BY_LAST: Mistake = Mistake::new("wrapped-by-last", BERGER);
const NO_EXCHANGE: Mistake = Mistake::new("no-exchange", BERGER);
const EXCHANGE_IN_BOTH: Mistake = Mistake::new("exchange-in-both", BERGER);
const COLOURS_KEPT: Mistake = Mistake::new("colours-kept", BERGER);

pub static ALL: [Mistake; 9] = [
    PARITY_REVERSED,
    LAST_BY_PARITY,
    WRAPPED_BY_LAST,
    NO_EXCHANGE,
    EXCHANGE_IN_BOTH,
    COLOURS_KEPT,
    withdrawal::NOTHING_STRUCK,
    withdrawal::FORFEITS_KEPT,
    withdrawal::STRUCK_AT_HALF,
];

impl BergerTable {
    pub fn source_as(self, round: EventRound, reading: Reading) -> Source {
        let (right, within) = (self.source(round), EventRound(self.wrap(round.0)));
        match () {
            _ if reading.makes(NO_EXCHANGE) => Source {
                table_round: within.0,
                ..right
            },
            _ if reading.makes(EXCHANGE_IN_BOTH) => Source {
                reversed: right.reversed,
                ..self.source(within)
            },
            _ => Source {
                reversed: right.reversed && !reading.makes(COLOURS_KEPT),
                ..right
            },
        }
    }

    pub fn meeting_as(self, pair: [PlayerId; 2], reading: Reading) -> Meeting {
        let right = self.meeting(pair);
        let is_odd = (right.lower.0 + right.higher.0) % 2 == 1;
        let lower_has_white = match right.is_with_last {
            true if reading.makes(LAST_BY_PARITY) => is_odd,
            false if reading.makes(PARITY_REVERSED) => !is_odd,
            _ => right.lower_has_white,
        };
        let table_round = match reading.makes(WRAPPED_BY_LAST) && right.sum - 1 > self.last().0 {
            true => right.sum - 1 - self.last().0,
            false => right.table_round,
        };
        Meeting {
            lower_has_white,
            table_round,
            ..right
        }
    }

    pub fn pairing_as(self, round: EventRound, reading: Reading) -> Pairing {
        let source = self.source_as(round, reading);
        let mut pairing = self.pairing_from(source);
        let (pivot, last) = (self.pivot(source.table_round).0, self.last().0);
        let counted = pairing
            .boards
            .iter_mut()
            .skip(usize::from(!self.is_odd()))
            .zip(1..);
        for (board, distance) in counted.filter(|_| reading.makes(WRAPPED_BY_LAST)) {
            let [up, down] = [pivot + distance, pivot + last - distance]
                .map(|own| PlayerId((own - 1) % last + 1));
            let [white, black] = if source.reversed {
                [down, up]
            } else {
                [up, down]
            };
            *board = Board { white, black };
        }
        for board in &mut pairing.boards {
            let [right, own] = [Reading::RIGHT, reading]
                .map(|own| self.meeting_as(board.players(), own).lower_has_white);
            if own != right {
                *board = Board {
                    white: board.black,
                    black: board.white,
                };
            }
        }
        pairing
    }
}
