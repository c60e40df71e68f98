//! Adjourned games, and boards fixed by hand. TRF has no sign for either that engines agree on, so
//! ours are written as the draw and the absences that they are for pairing, and named in a comment.

use std::collections::HashSet;

use crate::formats::notation;
use crate::tournament::{Board, ByeKind, Draft, GameResult, Round};

/// Each is followed by the round, White and Black.
const ADJOURNED_NOTE: &str = "swisstrace adjourned:";
const FIXED_NOTE: &str = "swisstrace fixed board:";

#[derive(Default)]
pub(super) struct OpenGames {
    adjourned: HashSet<(Round, Board)>,
    fixed: Vec<(Round, Board)>,
}

impl OpenGames {
    /// `None` if it is one of these notes, and cannot be read.
    pub fn read(&mut self, note: &str) -> Option<()> {
        if let Some(text) = note.strip_prefix(ADJOURNED_NOTE) {
            self.adjourned.insert(game(text)?);
        } else if let Some(text) = note.strip_prefix(FIXED_NOTE) {
            self.fixed.push(game(text)?);
        }
        Some(())
    }

    /// A note has served its turn once the game's result is entered, or its round is paired.
    pub fn apply(&self, draft: &mut Draft) {
        for (index, record) in draft.rounds.iter_mut().enumerate() {
            for game in record.games.iter_mut().filter(|game| game.is_unrated) {
                if game.result == GameResult::DRAW
                    && self
                        .adjourned
                        .contains(&(Round::after(index), game.board()))
                {
                    (game.result, game.is_unrated) = (GameResult::Adjourned, false);
                }
            }
        }
        let (next, seated) = (
            draft.next_round(),
            HashSet::<_>::from_iter(draft.fixed.clone()),
        );
        let due = self
            .fixed
            .iter()
            .filter(|(round, board)| *round == next && !seated.contains(board));
        draft.fixed.extend(due.map(|&(_, board)| board));
        let seated: HashSet<_> = draft.fixed_players().collect();
        draft.announced.retain(|(round, bye)| {
            (*round, bye.kind) != (next, ByeKind::ZeroPoint) || !seated.contains(&bye.player)
        });
    }
}

fn game(text: &str) -> Option<(Round, Board)> {
    let [round, white, black] = Vec::from_iter(text.split_whitespace().take(4))
        .try_into()
        .ok()?;
    let (white, black) = (
        notation::player_number(white)?,
        notation::player_number(black)?,
    );
    Some((notation::round(round)?, Board { white, black }))
}

pub(super) fn notes(draft: &Draft) -> Vec<String> {
    let mut adjourned = Vec::from_iter(draft.adjourned().map(|own| (ADJOURNED_NOTE, own)));
    adjourned.sort_by_key(|(_, (round, board))| (*round, board.white));
    let fixed = (draft.fixed.iter()).map(|&board| (FIXED_NOTE, (draft.next_round(), board)));
    let line =
        |(note, (round, Board { white, black }))| format!("### {note} {round} {white} {black}");
    adjourned.into_iter().chain(fixed).map(line).collect()
}
