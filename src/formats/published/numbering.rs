//! Pairing numbers, for a file that has none.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Event;
use crate::formats::ranking::Entrant;
use crate::formats::{Reader, fault};
use crate::regulations::berger::{self, Meeting};
use crate::tournament::{Player, PlayerId, RoundRecord, System};

/// Puts the entrants into the draft, and their pairing numbers in the place of their ids.
pub(super) fn number(reader: &mut Reader, event: &mut Event) {
    let mut entrants = reader.in_order(std::mem::take(&mut event.entrants), false);
    let is_numbered = entrants.iter().any(|entrant| entrant.number.is_some());
    if !is_numbered && !event.draft.rounds.is_empty() && reader.fault_count() == 0 {
        let order = inferred_order(reader, event, &entrants);
        let places = places(order);
        entrants.sort_by_key(|entrant| places.get(&entrant.player.id));
    }
    let number = |(entrant, place): (&Entrant, u16)| {
        (entrant.player.id, entrant.number.unwrap_or(PlayerId(place)))
    };
    let numbers: HashMap<_, _> = entrants.iter().zip(1..).map(number).collect();
    let draft = &mut event.draft;
    draft.players = entrants.into_iter().map(|own| own.player).collect();
    let recorded = draft.rounds.iter_mut().flat_map(|round| {
        let games = round.games.iter_mut();
        let in_games = games.flat_map(|game| [&mut game.white, &mut game.black]);
        in_games.chain(round.byes.iter_mut().map(|bye| &mut bye.player))
    });
    let announced = draft.announced.iter_mut().map(|(_, bye)| &mut bye.player);
    let listed = draft.players.iter_mut().map(|player| &mut player.id);
    let fixed = (draft.fixed.iter_mut()).flat_map(|board| [&mut board.white, &mut board.black]);
    for id in listed.chain(recorded).chain(announced).chain(fixed) {
        *id = numbers.get(id).copied().unwrap_or(*id);
    }
}

fn places(order: impl IntoIterator<Item = PlayerId>) -> HashMap<PlayerId, usize> {
    order.into_iter().zip(0..).collect()
}

/// `ranked` are in the order of rating, title and name.
fn inferred_order(reader: &mut Reader, event: &mut Event, ranked: &[Entrant]) -> Vec<PlayerId> {
    let players = Vec::from_iter(ranked.iter().map(|entrant| &entrant.player));
    let by_strength = Vec::from_iter(players.iter().map(|player| player.id));
    let (rounds, system) = (&event.draft.rounds, &mut event.details.system);
    let as_swiss = by_first_round(&players, &rounds[0], event.has_board_order);
    let is_rated = players.iter().any(|player| player.rating.is_some());
    let may_be_round_robin = system.map_or(as_swiss.is_none() || !is_rated, |stated| {
        stated == System::RoundRobin
    });
    if may_be_round_robin && let Some(order) = by_berger_table(&by_strength, rounds) {
        *system = Some(System::RoundRobin);
        reader.warn_near(None, fault!("input-event-berger-numbers"));
        return order;
    }
    let order = as_swiss.filter(|order| *order != by_strength);
    let warning = match order {
        Some(_) => fault!("input-event-numbers-by-round"),
        None => fault!("input-event-numbers"),
    };
    reader.warn_near(None, warning);
    order.unwrap_or(by_strength)
}

/// The order under which the first cycle is the Berger table's.
fn by_berger_table(players: &[PlayerId], rounds: &[RoundRecord]) -> Option<Vec<PlayerId>> {
    let (count, cycle) = (players.len(), berger::cycle(players.len()));
    let first = rounds.get(..cycle).filter(|_| count > 2)?;
    let fit = |has_exchange| {
        berger::drawings(players, first, has_exchange).find(|order| {
            let numbers: HashMap<_, _> = order.iter().copied().zip((1..).map(PlayerId)).collect();
            first.iter().enumerate().all(|(index, round)| {
                round.games.iter().all(|game| {
                    let meeting = Meeting::new(count, game.players().map(|own| numbers[&own]));
                    usize::from(meeting.table_round)
                        == berger::table_index(index, cycle, has_exchange) + 1
                        && (meeting.white() == numbers[&game.white] || !game.has_colours)
                })
            })
        })
    };
    fit(false).or_else(|| fit(true).filter(|_| rounds.len() > cycle))
}

/// The order in which round 1 is the upper half against the lower, if the ratings allow one. It
/// tells apart the unrated, whom an arbiter has often ranked by a rating that the file lacks.
fn by_first_round(
    ranked: &[&Player],
    round: &RoundRecord,
    has_board_order: bool,
) -> Option<Vec<PlayerId>> {
    let places = places(ranked.iter().map(|player| player.id));
    let rating = |place: usize| ranked[place].rating;
    let games = round.games.iter();
    let mut boards = Vec::from_iter(games.map(|game| game.players().map(|id| places[&id])));
    if has_board_order {
        // The upper half has White on every other board.
        let odd = boards.iter_mut().skip(1).step_by(2);
        odd.for_each(|board| board.reverse());
        let mut uneven = boards.iter().filter(|[a, b]| rating(*a) != rating(*b));
        if uneven.next().is_some_and(|[a, b]| a > b) {
            boards.iter_mut().for_each(|board| board.reverse());
        }
        (boards.iter_mut()).for_each(|board| board.sort_by_key(|&own| Reverse(rating(own))));
    } else {
        boards.iter_mut().for_each(|board| board.sort_unstable());
        boards.sort_by_key(|&[upper, lower]| (Reverse([upper, lower].map(rating)), upper));
    }
    let halves = [0, 1].map(|half| boards.iter().map(move |board| board[half]));
    let bye = round.allocated_byes().map(|id| places[&id]).max();
    let paired = Vec::from_iter(halves.into_iter().flatten().chain(bye));
    let mut seats = paired.clone();
    seats.sort_unstable();
    let mut order = Vec::from_iter(ranked.iter().map(|player| player.id));
    for (seat, place) in seats.into_iter().zip(paired) {
        order[seat] = (rating(seat) == rating(place)).then_some(ranked[place].id)?;
    }
    Some(order)
}
