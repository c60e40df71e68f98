//! A round's pairing as a table of boards.

use crate::document::{Block, Section, Table, Text, msg};
use crate::tournament::{Colour, Pairing, PlayerId, Position};

/// The pairing under a heading that names the round and the edition.
pub(crate) fn pairing_document(position: &Position, pairing: &Pairing) -> Section {
    let table = Block::Table(pairing_table(position, pairing));
    let mut document = Section::new(position.title(), vec![table]);
    if let Some(player) = pairing.bye {
        let name = position.name_of(player);
        if name != Text::EMPTY {
            document.paragraph(msg!("pair-named-bye", name, player));
        }
    }
    for note in [position.fixed_note(), position.absence_note()]
        .into_iter()
        .flatten()
    {
        document.paragraph(note);
    }
    document
}

/// The boards, with names where the tournament has them, and the bye.
pub(crate) fn pairing_table(position: &Position, pairing: &Pairing) -> Table {
    let mut header = vec![msg!("common-column-board").into(), msg!("pair-pair").into()];
    let has_names = position.has_names();
    if has_names {
        header.extend([Colour::White, Colour::Black].map(Text::from));
    }
    let row = |label: Text, pair: Text, players: &[PlayerId]| {
        let named = players.iter().filter(|_| has_names);
        let names = named.map(|&player| position.name_of(player));
        [label, pair].into_iter().chain(names).collect()
    };
    let boards = (pairing.boards.iter().zip(1_usize..))
        .map(|(&board, number)| row(number.into(), board.into(), &board.players()));
    let bye = (pairing.bye).map(|player| row(msg!("pair-bye").into(), player.into(), &[]));
    let rows = boards.chain(bye).collect();
    Table { header, rows }
}
