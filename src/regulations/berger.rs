//! What the numbers of a round robin decide about one pair, and which numbers its rounds betray.

use std::collections::BTreeSet;

use crate::tournament::{PlayerId, RoundRecord};

/// The rounds of one cycle.
pub(crate) fn cycle(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// When two numbers meet in the one-cycle table, and with which colours.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meeting {
    pub lower: PlayerId,
    pub higher: PlayerId,
    pub is_with_last: bool,
    /// Of the two numbers; against the last, twice the lower.
    pub sum: u16,
    pub table_round: u16,
    pub lower_has_white: bool,
}

impl Meeting {
    /// The hand method, for two different numbers of the table.
    pub fn new(players: usize, [a, b]: [PlayerId; 2]) -> Meeting {
        let (lower, higher) = (a.min(b), a.max(b));
        let cycle = u16::try_from(cycle(players)).unwrap_or(u16::MAX).max(1);
        let is_with_last = higher.0 > cycle;
        let sum = lower.0 + if is_with_last { lower.0 } else { higher.0 };
        let lower_has_white = if is_with_last {
            sum <= higher.0
        } else {
            sum % 2 == 1
        };
        let table_round = sum.saturating_sub(2) % cycle + 1;
        Meeting {
            lower,
            higher,
            is_with_last,
            sum,
            table_round,
            lower_has_white,
        }
    }

    pub fn white(self) -> PlayerId {
        if self.lower_has_white {
            self.lower
        } else {
            self.higher
        }
    }
}

/// The round of the table, from 0, that a round of the first cycle is, or the other way about.
pub(crate) fn table_index(index: usize, cycle: usize, has_exchange: bool) -> usize {
    match has_exchange && cycle > 1 && index + 2 >= cycle {
        true => 2 * cycle - 3 - index,
        false => index,
    }
}

/// The players in the order of the numbers that they must have drawn, for each guess at who has the
/// last number: the round in which a player meets that one gives the player's own.
pub(crate) fn drawings<'a>(
    players: &'a [PlayerId],
    rounds: &'a [RoundRecord],
    has_exchange: bool,
) -> impl Iterator<Item = Vec<PlayerId>> + 'a {
    let (count, cycle) = (players.len(), cycle(players.len()));
    let opponent = |round: &RoundRecord, player| {
        let game = round
            .games
            .iter()
            .find(|game| game.players().contains(&player))?;
        game.players().into_iter().find(|&other| other != player)
    };
    // In an odd field the last number is nobody's.
    let lasts = if count == cycle {
        vec![None]
    } else {
        players.iter().copied().map(Some).collect()
    };
    lasts.into_iter().filter_map(move |last| {
        let holder = |number: usize| {
            let round = rounds.get(table_index((2 * number - 2) % cycle, cycle, has_exchange))?;
            match last {
                Some(last) => opponent(round, last),
                None => players
                    .iter()
                    .copied()
                    .find(|&own| opponent(round, own).is_none()),
            }
        };
        let mut order: Vec<_> = (1..=cycle).map(holder).collect::<Option<_>>()?;
        order.extend(last);
        (BTreeSet::from_iter(&order).len() == count).then_some(order)
    })
}
