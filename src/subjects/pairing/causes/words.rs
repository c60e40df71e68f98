//! A cause in words: always as a possibility.

use super::trial::win_for;
use super::{Cause, Condition};
use crate::document::{Block, Message, Text, bullets, msg, paragraph};
use crate::subjects::pairing::explain::notation;
use crate::tournament::{Attempt, Position, Round};

impl Cause {
    /// `is_another` where an earlier cause fits too.
    pub fn words(&self, position: &Position, is_another: bool) -> Vec<Block> {
        let each = || {
            self.conditions
                .iter()
                .map(|own| own.words(position, &self.by_hand))
        };
        let conditions = Text::and(each());
        let claim = match (self.is_whole(), is_another) {
            (true, false) => msg!("check-right-if", conditions),
            (true, true) => msg!("check-also-right-if", conditions),
            (false, _) => msg!("check-mostly-right-if", conditions),
        };
        let is_late = |own: &Condition| {
            matches!(
                own,
                Condition::LateEntry { .. } | Condition::LateAbsence { .. }
            )
        };
        let mut after = Vec::new();
        if self.by_hand != Attempt::default() && self.conditions.iter().any(is_late) {
            after.push(msg!("check-then-by-hand", boards = &self.by_hand));
        }
        if !self.is_whole() {
            after.push(msg!("check-still-differs", boards = &self.left));
        }
        if self.conditions.len() == 1 {
            return vec![paragraph([claim].into_iter().chain(after))];
        }
        let mut blocks = vec![paragraph([claim]), bullets(each())];
        blocks.extend((!after.is_empty()).then(|| paragraph(after)));
        blocks
    }
}

impl Condition {
    fn words(&self, position: &Position, by_hand: &Attempt) -> Message {
        match *self {
            Condition::OtherEdition { rules } => msg!("check-if-edition", rules),
            Condition::InitialColour { colour } => msg!("check-if-initial-colour", colour),
            Condition::Baku => msg!("check-if-baku"),
            Condition::VirtualPoints {
                last_player,
                ref points,
            } => {
                let grant = |(index, &points)| {
                    msg!("check-points-in-round", points, round = Round::after(index))
                };
                let grants = Text::and(points.iter().enumerate().map(grant));
                msg!("check-if-virtual-points", last_player, grants)
            }
            Condition::Adjourned { round, game } => {
                msg!(
                    "check-if-adjourned",
                    round,
                    game = position.named_board(game)
                )
            }
            Condition::CorrectedResult {
                round,
                game,
                winner,
            } => {
                let result = notation(win_for(winner));
                msg!(
                    "check-if-corrected",
                    round,
                    game = position.named_board(game),
                    result
                )
            }
            Condition::SwappedNumbers { players } => {
                msg!("check-if-swapped", players = position.all_named(&players))
            }
            Condition::MovedInRanking { player, after } => match after {
                Some(other) => msg!(
                    "check-if-moved",
                    player = position.named(player),
                    other = position.named(other)
                ),
                None => msg!("check-if-was-first", player = position.named(player)),
            },
            Condition::LateEntry { ref players } => {
                msg!("check-if-late-entry", players = position.all_named(players))
            }
            Condition::LateAbsence { ref players } => {
                msg!(
                    "check-if-late-absence",
                    players = position.all_named(players)
                )
            }
            Condition::SetByHand { players, counted } => {
                msg!(
                    if counted {
                        "check-if-fixed-first"
                    } else {
                        "check-if-set-by-hand"
                    },
                    players = position.all_named(&players)
                )
            }
            Condition::ChangedByHand { .. } => {
                msg!("check-if-changed-by-hand", boards = by_hand)
            }
        }
    }
}
