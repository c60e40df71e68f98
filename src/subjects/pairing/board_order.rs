//! An order for the games of a file that keeps none.

use std::collections::HashMap;

use super::rules::{board_key, cards};
use crate::tournament::{Game, Round, Tournament};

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
        let cards: HashMap<_, _> = cards(&position)
            .into_iter()
            .map(|card| (card.id, card))
            .collect();
        games.sort_by_cached_key(|game| {
            Some(board_key(
                cards.get(&game.white)?,
                cards.get(&game.black)?,
                position.edition,
            ))
        });
    })
}
