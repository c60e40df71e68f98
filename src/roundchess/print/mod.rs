//! The sheets to print for an evening.

mod cards;
mod score_sheet;

use super::report::ring_picture;
use super::rings::{Rings, games_of};
use super::schedule::Schedule;
use super::side::Side;
use super::{Evening, Plan};
use crate::document::{Block, Document, Message, Table, Text, msg};

/// The times that the rules of play name.
#[derive(Clone, Copy)]
pub(crate) struct TimeLimits {
    pub minutes_per_side: u16,
    pub seconds_per_move: u16,
}

impl Evening {
    /// The report, followed by all the sheets while the games are still to be played.
    pub fn printout(&self, limits: TimeLimits) -> Document {
        let mut document = self.report();
        match &self.plan {
            _ if self.has_standings() || !self.is_playable() => {}
            Plan::Walking(_, schedule) => self.walk_sheets(&mut document, schedule, limits),
            Plan::Rings(rings) => self.ring_sheets(&mut document, rings, limits),
        }
        document
    }

    fn walk_sheets(&self, document: &mut Document, schedule: &Schedule, limits: TimeLimits) {
        rules(
            document,
            [
                msg!("roundchess-rule-room", boards = self.roster.len()),
                msg!("roundchess-rule-walk"),
                msg!("roundchess-rule-sheet"),
                msg!("roundchess-rule-teams"),
                msg!("roundchess-rule-clock", minutes = limits.minutes_per_side),
                msg!("roundchess-rule-limit", seconds = limits.seconds_per_move),
                msg!("roundchess-rule-end"),
                msg!("roundchess-rule-points"),
            ],
        );
        let card = |player| cards::route_card(&self.roster, schedule, player);
        cards::lay_out(document, self.roster.players().map(card).collect());
        for (board, game) in schedule.games().iter().enumerate() {
            document.push(Block::PageBreak);
            score_sheet::score_sheet(document, &self.roster, board, game);
        }
    }

    fn ring_sheets(&self, document: &mut Document, rings: &Rings, limits: TimeLimits) {
        rules(
            document,
            [
                msg!("roundchess-ring-rule-seats"),
                msg!(
                    "roundchess-ring-rule-clock",
                    minutes = limits.minutes_per_side
                ),
                msg!("roundchess-rule-limit", seconds = limits.seconds_per_move),
                msg!("roundchess-ring-rule-points"),
            ],
        );
        let card = |player| cards::ring_card(&self.roster, rings, player);
        cards::lay_out(document, self.roster.players().map(card).collect());
        for (ring, round) in rings.rounds.iter().zip(1_usize..) {
            let row = |(game, board): (super::Game, usize)| {
                let names = self.roster.names(&[game.white, game.black].concat());
                [board.into()].into_iter().chain(names).collect()
            };
            let (board, result) = (msg!("roundchess-board"), msg!("roundchess-result"));
            document.push(Block::PageBreak);
            document.heading(2, msg!("roundchess-round-title", round = round));
            document.push(ring_picture(&self.roster, ring));
            document.push(Block::Form(Table {
                header: vec![
                    board.into(),
                    Side::White.into(),
                    Side::Black.into(),
                    result.into(),
                ],
                rows: games_of(ring).zip(1..).map(row).collect(),
            }));
        }
    }
}

fn rules<const N: usize>(document: &mut Document, rules: [Message; N]) {
    document.push(Block::PageBreak);
    document.heading(2, msg!("roundchess-rules"));
    document.push(Block::Numbered(rules.map(Text::from).into()));
}
