//! An order for boards that the engine did not make.

use std::collections::HashMap;

use super::rules::{BoardKey, board_key, cards};
use crate::tournament::{Board, Game, Pairing, Position, Round, Tournament};

/// The same tournament with each round's games on the boards that the rules give them.
pub(crate) fn in_board_order(tournament: Tournament) -> Tournament {
    if !tournament.draft().is_swiss() {
        return tournament;
    }
    let mut known = tournament.clone();
    known.infer_total_rounds();
    tournament.with_games_sorted(|round: Round, games: &mut [Game]| {
        let Ok(position) = known.position_before(round) else {
            return;
        };
        let key = keys(&position);
        games.sort_by_cached_key(|game| key(&game.board()));
    })
}

/// The whole round: what was paired, and the boards that were fixed by hand.
pub(crate) fn with_fixed(position: &Position, mut pairing: Pairing) -> Pairing {
    if !position.fixed.is_empty() {
        let mut whole = position.clone();
        whole.players.iter_mut().for_each(|own| own.present = true);
        pairing.boards.extend(&position.fixed);
        pairing.boards.sort_by_cached_key(keys(&whole));
    }
    pairing
}

fn keys(position: &Position) -> impl Fn(&Board) -> Option<BoardKey> {
    let cards: HashMap<_, _> = cards(position)
        .into_iter()
        .map(|card| (card.id, card))
        .collect();
    move |board| {
        Some(board_key(
            cards.get(&board.white)?,
            cards.get(&board.black)?,
            position.edition,
        ))
    }
}
