//! A card for each player to carry.

use crate::document::{Block, Message, Section, Table, Text, Tone, msg, paragraph};
use crate::roundchess::rings::Rings;
use crate::roundchess::roster::{Player, Roster};
use crate::roundchess::schedule::Schedule;

/// The rows of a form that fit on a sheet of A4 or Letter paper, in any language.
const ROWS_PER_PAGE: usize = 27;
/// A card's heading, note and header row take as much room as so many rows.
const ROWS_OF_FRAME: usize = 5;

pub(super) struct Card {
    note: Message,
    table: Table,
}

/// Makes a card for each player, and puts as many whole ones on each page as fit.
pub(super) fn lay_out(printout: &mut Section, roster: &Roster, card_of: impl Fn(Player) -> Card) {
    for (place, player) in roster.players().enumerate() {
        let card = card_of(player);
        let per_page = (ROWS_PER_PAGE / (card.table.rows.len() + ROWS_OF_FRAME)).max(1);
        if place.is_multiple_of(per_page) {
            printout.push(Block::PageBreak);
        }
        let blocks = vec![paragraph([card.note]), Block::Form(card.table)];
        let title = msg!("roundchess-card-title", name = roster.name(player));
        printout.section(title, blocks);
    }
}

pub(super) fn route_card(roster: &Roster, schedule: &Schedule, player: Player) -> Card {
    let route = schedule.route(player);
    let moves = route.len() / 2;
    let step = |stop: usize| {
        let walk = schedule.walk.as_ref()?;
        Some(Text::Signed(walk.steps[stop % walk.steps.len()].into()).toned(Tone::Quiet))
    };
    let row = |number: usize| {
        let [first, second, third] = [0, 1, 2].map(|cycle| number + 1 + cycle * moves);
        let numbers = msg!("roundchess-card-numbers", first, second, third);
        let mut row = vec![numbers.into()];
        for stop in [2 * number, 2 * number + 1] {
            row.push(Text::from(route[stop] + 1).toned(Tone::Strong));
            row.extend(step(stop));
        }
        row
    };
    let mut header = vec![Text::from(msg!("roundchess-card-moves"))];
    for board in [msg!("roundchess-card-white"), msg!("roundchess-card-black")] {
        header.push(board.into());
        header.extend(step(0).map(|_| msg!("roundchess-card-step").into()));
    }
    let (start, initial) = (player.0 + 1, roster.initial(player));
    Card {
        note: msg!("roundchess-card-note", start, initial),
        table: Table::new(header, (0..moves).map(row)),
    }
}

pub(super) fn ring_card(roster: &Roster, rings: &Rings, player: Player) -> Card {
    let row = |(ring, round): (&Vec<Player>, usize)| {
        let seat = ring.iter().position(|&seated| seated == player)?;
        let before = (seat + ring.len() - 1) % ring.len();
        let after = (seat + 1) % ring.len();
        let [white, black] = [seat, before].map(|board| Text::from(board + 1).toned(Tone::Strong));
        let [next, previous] = [after, before].map(|seat| roster.name(ring[seat]));
        Some(vec![round.into(), white, next, black, previous])
    };
    let header = [
        msg!("common-round"),
        msg!("roundchess-card-white"),
        msg!("roundchess-card-against"),
        msg!("roundchess-card-black"),
        msg!("roundchess-card-against"),
    ];
    Card {
        note: msg!(
            "roundchess-ring-card-note",
            initial = roster.initial(player)
        ),
        table: Table::new(header, rings.rounds.iter().zip(1..).filter_map(row)),
    }
}
