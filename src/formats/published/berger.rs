//! The rounds and colours of a round robin, which a grid leaves out, and its numbers, which PGN does.

use std::collections::HashMap;

use crate::tournament::{Colour, PlayerId, RoundRecord};

/// The rounds of one cycle.
pub(super) fn cycle(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// The round, from 0, in which two numbers of the Berger table meet, and the colour of `own`.
pub(super) fn meeting(players: usize, own: usize, other: usize) -> (usize, Colour) {
    let (lower, higher, cycle) = (own.min(other), own.max(other), cycle(players));
    let (sum, lower_has_white) = match higher > cycle {
        true => (2 * lower, 2 * lower <= higher),
        false => (lower + higher, (lower + higher) % 2 == 1),
    };
    let colour = match lower_has_white == (own == lower) {
        true => Colour::White,
        false => Colour::Black,
    };
    ((sum - 2) % cycle, colour)
}

/// The players in the order of the numbers under which the first cycle is the Berger table's.
pub(super) fn order(players: &[PlayerId], rounds: &[RoundRecord]) -> Option<Vec<PlayerId>> {
    let cycle = cycle(players.len());
    let mut first = Vec::from_iter(rounds.get(..cycle).filter(|_| players.len() > 2)?);
    // In an odd field the last number is nobody's.
    let lasts = match players.len() == cycle {
        true => vec![None],
        false => players.iter().copied().map(Some).collect(),
    };
    let fit = |rounds: &[_]| (lasts.iter()).find_map(|&last| order_with(players, rounds, last));
    fit(&first).or_else(|| {
        // Where two cycles are played, the last two rounds of the first may be exchanged.
        first.swap(cycle - 2, cycle - 1);
        fit(&first).filter(|_| rounds.len() > cycle)
    })
}

/// The round in which a player meets the last number gives the player's own.
fn order_with(
    players: &[PlayerId],
    rounds: &[&RoundRecord],
    last: Option<PlayerId>,
) -> Option<Vec<PlayerId>> {
    let count = players.len();
    let opponent = |round: &RoundRecord, player| {
        let game = (round.games.iter()).find(|game| game.players().contains(&player))?;
        game.players().into_iter().find(|&other| other != player)
    };
    let numbered = |number| {
        let round = rounds[meeting(count, number, rounds.len() + 1).0];
        match last {
            Some(last) => opponent(round, last),
            None => (players.iter().copied()).find(|&own| opponent(round, own).is_none()),
        }
    };
    let mut order: Vec<_> = (1..=rounds.len()).map(numbered).collect::<Option<_>>()?;
    order.extend(last);
    let numbers: HashMap<PlayerId, usize> = order.iter().copied().zip(1..).collect();
    let follows = |(index, round): (usize, &&RoundRecord)| {
        round.games.iter().all(|game| {
            let (at, colour) = meeting(count, numbers[&game.white], numbers[&game.black]);
            at == index && (colour == Colour::White || !game.has_colours)
        })
    };
    (numbers.len() == count && rounds.iter().enumerate().all(follows)).then_some(order)
}
