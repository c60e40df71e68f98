//! The Berger table, worked out one round at a time as an arbiter does by hand.

use serde::Serialize;

use crate::document::{Article, Message, msg};
use crate::regulations::berger::Meeting;
use crate::tournament::{Board, Pairing, PlayerId};

pub(super) const BERGER: Article = Article::lasting(0, "berger-table", "C.05 Annex 1");

const PLAYERS: std::ops::RangeInclusive<u16> = 2..=1000;

/// A round of the whole event. Two cycles of a large table have more than any Swiss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct EventRound(pub u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BergerTable {
    pub players: u16,
    pub is_double: bool,
}

/// One application of the table's rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(super) enum Step {
    /// Which round of the one-cycle table a round of the event is.
    TableRound(Source),
    /// The board of the table's last number.
    FirstBoard(Board),
    /// In an odd field, who meets the last number.
    Free { player: PlayerId },
    /// The players so many numbers above and below the one who meets the last number.
    Board {
        distance: u16,
        #[serde(flatten)]
        board: Board,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Source {
    pub table_round: u16,
    /// As the last two rounds of the first cycle are.
    pub exchanged: bool,
    /// As the colours of the second cycle are.
    pub reversed: bool,
}

impl BergerTable {
    pub fn new(players: u32, cycles: u32) -> Result<BergerTable, Message> {
        let refusal = || {
            msg!(
                "berger-players",
                least = *PLAYERS.start(),
                most = *PLAYERS.end()
            )
        };
        let players = u16::try_from(players)
            .ok()
            .filter(|n| PLAYERS.contains(n))
            .ok_or_else(refusal)?;
        match cycles {
            1 | 2 => Ok(BergerTable {
                players,
                is_double: cycles == 2,
            }),
            _ => Err(msg!("berger-cycles")),
        }
    }

    /// The highest number of the table. In an odd field it is nobody's.
    pub fn last(self) -> PlayerId {
        PlayerId(self.players.next_multiple_of(2))
    }

    pub fn is_odd(self) -> bool {
        self.players % 2 == 1
    }

    /// The rounds of one cycle.
    pub fn cycle(self) -> u16 {
        self.last().0 - 1
    }

    /// Whether the last two rounds of the first cycle are exchanged.
    pub fn has_exchange(self) -> bool {
        self.is_double && self.cycle() > 1
    }

    pub fn length(self) -> u16 {
        self.cycle() * (1 + u16::from(self.is_double))
    }

    pub fn rounds(self) -> impl Iterator<Item = EventRound> {
        (1..=self.length()).map(EventRound)
    }

    pub fn round(self, number: u16) -> Result<EventRound, Message> {
        let refusal = || {
            msg!(
                "berger-no-such-round",
                round = number,
                count = self.length()
            )
        };
        self.rounds()
            .find(|round| round.0 == number)
            .ok_or_else(refusal)
    }

    /// Brings a number of at least 1 into the range of a cycle.
    pub fn wrap(self, number: u16) -> u16 {
        (number - 1) % self.cycle() + 1
    }

    pub fn source(self, EventRound(round): EventRound) -> Source {
        let (cycle, reversed) = (self.cycle(), round > self.cycle());
        let exchanged = self.has_exchange() && (cycle - 1..=cycle).contains(&round);
        let table_round = if exchanged {
            2 * cycle - 1 - round
        } else {
            self.wrap(round)
        };
        Source {
            table_round,
            exchanged,
            reversed,
        }
    }

    /// Who meets the last number in a round of the table.
    pub fn pivot(self, table_round: u16) -> PlayerId {
        PlayerId(
            (table_round
                + if table_round % 2 == 1 {
                    1
                } else {
                    self.last().0
                })
                / 2,
        )
    }

    pub fn trace(self, source: Source) -> Vec<Step> {
        let (pivot, last) = (self.pivot(source.table_round), self.last());
        let seated = |white, black| match source.reversed {
            false => Board { white, black },
            true => Board {
                white: black,
                black: white,
            },
        };
        let first = match source.table_round % 2 {
            _ if self.is_odd() => Step::Free { player: pivot },
            1 => Step::FirstBoard(seated(pivot, last)),
            _ => Step::FirstBoard(seated(last, pivot)),
        };
        let others = (1..last.0 / 2).map(|distance| {
            let [above, below] = [pivot.0 + distance, pivot.0 + self.cycle() - distance]
                .map(|n| PlayerId(self.wrap(n)));
            Step::Board {
                distance,
                board: seated(above, below),
            }
        });
        [Step::TableRound(source), first]
            .into_iter()
            .chain(others)
            .collect()
    }

    /// The free player stands in the place of the bye.
    pub fn pairing(self, round: EventRound) -> Pairing {
        self.pairing_from(self.source(round))
    }

    pub fn pairing_from(self, source: Source) -> Pairing {
        let mut pairing = Pairing::default();
        for step in self.trace(source) {
            match step {
                Step::FirstBoard(board) | Step::Board { board, .. } => pairing.boards.push(board),
                Step::Free { player } => pairing.bye = Some(player),
                Step::TableRound(_) => {}
            }
        }
        pairing
    }

    /// The hand method for one number's opponent in a round of the first cycle. `player` is not
    /// the last number.
    pub fn counted_opponent(self, player: PlayerId, round: EventRound) -> PlayerId {
        PlayerId(self.wrap(self.source(round).table_round + 1 + self.cycle() - player.0))
    }

    pub fn opponent(self, player: PlayerId, round: EventRound) -> PlayerId {
        match player == self.last() {
            true => self.pivot(self.source(round).table_round),
            false => Some(self.counted_opponent(player, round))
                .filter(|&own| own != player)
                .unwrap_or(self.last()),
        }
    }

    pub fn meeting(self, pair: [PlayerId; 2]) -> Meeting {
        Meeting::new(self.players.into(), pair)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The reasons that marking gives for one pair rest on this.
    #[test]
    fn the_method_for_one_pair_agrees_with_the_method_for_a_round() {
        for (players, cycles) in (2..40).flat_map(|players| [(players, 1), (players, 2)]) {
            let table = BergerTable::new(players, cycles).unwrap();
            for round in table.rounds() {
                let (source, pairing) = (table.source(round), table.pairing(round));
                for Board { white, black } in pairing.boards {
                    let meeting = table.meeting([white, black]);
                    assert_eq!(
                        [white, black].map(|own| table.opponent(own, round)),
                        [black, white]
                    );
                    assert_eq!(meeting.table_round, source.table_round);
                    assert_eq!(meeting.lower_has_white != source.reversed, white < black);
                }
                let free = pairing
                    .bye
                    .map(|free| table.meeting([free, table.last()]).table_round);
                assert_eq!(free, table.is_odd().then_some(source.table_round));
            }
        }
    }
}
