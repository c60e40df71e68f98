//! The sheets to print for an evening.

mod cards;
mod score_sheet;

use super::report::ring_picture;
use super::rings::{Rings, games_of};
use super::schedule::Schedule;
use super::side::Side;
use super::{Evening, Plan};
use crate::document::{Block, Document, Message, Section, Table, Text, msg};

/// The times that the rules of play name.
#[derive(Clone, Copy)]
pub(crate) struct TimeLimits {
    pub minutes_per_side: u16,
    pub seconds_per_move: u16,
}

impl Evening {
    /// The report, followed by all the sheets while the games are still to be played.
    pub fn printout(&self, limits: TimeLimits) -> Document {
        let mut printout = self.report_section();
        match &self.plan {
            _ if self.has_standings() || !self.is_playable() => {}
            Plan::Walking(_, schedule) => self.walk_sheets(&mut printout, schedule, limits),
            Plan::Rings(rings) => self.ring_sheets(&mut printout, rings, limits),
        }
        printout.into()
    }

    fn walk_sheets(&self, printout: &mut Section, schedule: &Schedule, limits: TimeLimits) {
        let rules = [
            msg!("roundchess-rule-room", boards = self.roster.len()),
            msg!("roundchess-rule-walk"),
            msg!("roundchess-rule-sheet"),
            msg!("roundchess-rule-teams"),
            msg!("roundchess-rule-clock", minutes = limits.minutes_per_side),
            msg!("roundchess-rule-limit", seconds = limits.seconds_per_move),
            msg!("roundchess-rule-end"),
            msg!("roundchess-rule-points"),
        ];
        rules_sheet(printout, rules);
        let card = |player| cards::route_card(&self.roster, schedule, player);
        cards::lay_out(printout, &self.roster, card);
        for (board, game) in schedule.games().iter().enumerate() {
            printout.push(Block::PageBreak);
            printout.push(score_sheet::score_sheet(&self.roster, board, game));
        }
    }

    fn ring_sheets(&self, printout: &mut Section, rings: &Rings, limits: TimeLimits) {
        let minutes = limits.minutes_per_side;
        let rules = [
            msg!("roundchess-ring-rule-seats"),
            msg!("roundchess-ring-rule-clock", minutes),
            msg!("roundchess-rule-limit", seconds = limits.seconds_per_move),
            msg!("roundchess-ring-rule-points"),
        ];
        rules_sheet(printout, rules);
        let card = |player| cards::ring_card(&self.roster, rings, player);
        cards::lay_out(printout, &self.roster, card);
        for (ring, round) in rings.rounds.iter().zip(1_usize..) {
            let row = |(game, board): (super::Game, usize)| {
                let names = self.roster.names(&[game.white, game.black].concat());
                [board.into()].into_iter().chain(names).collect()
            };
            let (board, result) = (msg!("common-column-board"), msg!("common-result"));
            let header = [
                Text::from(board),
                Side::White.into(),
                Side::Black.into(),
                result.into(),
            ];
            let form = Block::Form(Table::new(header, games_of(ring).zip(1..).map(row)));
            let title = msg!("common-round-n", round);
            printout.push(Block::PageBreak);
            printout.section(title, vec![ring_picture(&self.roster, ring), form]);
        }
    }
}

fn rules_sheet<const N: usize>(printout: &mut Section, rules: [Message; N]) {
    printout.push(Block::PageBreak);
    let rules = Block::Numbered(rules.map(Text::from).into());
    printout.section(msg!("roundchess-rules"), vec![rules]);
}
