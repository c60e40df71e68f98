//! The end of an explanation: each pair's colours, and the order of the boards.

use super::cards::preference_text;
use super::colours::colour_reason;
use super::passage::{Audience, Passage, Role};
use super::rejections::grouped;
use crate::document::{Block, Detail, Table, Text, Tone, msg, paragraph};
use crate::subjects::pairing::board_order::with_fixed;
use crate::subjects::pairing::explain::pairing_table;
use crate::subjects::pairing::rules::{ColourGround, Rule};
use crate::subjects::pairing::solution::Solution;
use crate::subjects::pairing::trace::Step;
use crate::tournament::{Board, Edition, PlayerId};

/// With more pairs than this of one sort, they are counted or put in a table.
const MOST_TOLD: usize = 12;

type Allocation = (Board, ColourGround);

/// The grounds for which one sentence serves any number of pairs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Plain {
    BothWishes,
    OneWish,
    ByLot,
}

impl Plain {
    fn of(ground: ColourGround) -> Option<Plain> {
        match ground {
            ColourGround::BothPreferences => Some(Plain::BothWishes),
            ColourGround::OnlyPreference { .. } => Some(Plain::OneWish),
            ColourGround::InitialColour { player, place } => {
                (place == usize::from(player.0)).then_some(Plain::ByLot)
            }
            _ => None,
        }
    }
}

fn colour_passage(allocations: &[Allocation], block: Block) -> Passage {
    let rules = allocations.iter().map(|(_, ground)| ground.rule());
    Passage::new(Role::Colours, rules, vec![block])
}

fn boards_text(allocations: &[Allocation]) -> Text {
    if allocations.len() > MOST_TOLD {
        return msg!("explain-many-pairs", count = allocations.len()).into();
    }
    Text::and(allocations.iter().map(|&(board, _)| board))
}

impl Solution {
    /// The colours of every pair, or of those made among `members`. Plain cases are told together.
    pub(super) fn colour_passages(
        &self,
        members: Option<&[PlayerId]>,
        audience: Audience,
    ) -> Vec<Passage> {
        let is_wanted = |(board, _): &Allocation| {
            members.is_none_or(|all| all.contains(&board.white) && all.contains(&board.black))
        };
        let wanted: Vec<Allocation> = self.allocations().filter(is_wanted).collect();
        let shared = |&(_, ground): &Allocation| {
            Plain::of(ground).filter(|_| audience.detail != Detail::Full)
        };
        let (mut passages, mut others) = (Vec::new(), Vec::new());
        for (plain, group) in grouped(&wanted, shared) {
            let group: Vec<Allocation> = group.into_iter().copied().collect();
            match plain {
                Some(plain) => passages.push(self.plain_colours(plain, &group)),
                None => others = group,
            }
        }
        if others.len() > MOST_TOLD && audience.detail != Detail::Full {
            passages.push(colour_passage(&others, self.colours_table(&others)));
        } else {
            let labelled = |one| self.labelled_colours(one, audience);
            passages.extend(others.into_iter().filter_map(labelled));
        }
        if let Some(first) = passages.first_mut() {
            first.heading = Some(msg!("explain-heading-colours").into());
        }
        passages
    }

    fn plain_colours(&self, plain: Plain, group: &[Allocation]) -> Passage {
        let (boards, article) = (boards_text(group), self.article(Rule::BothPreferences));
        let colour = self.position.initial_colour;
        let sentence = match plain {
            Plain::BothWishes => msg!("explain-colours-granted", boards, article),
            Plain::OneWish => msg!("explain-colours-one-wish", boards, article),
            Plain::ByLot => msg!(
                "explain-colours-by-lot",
                boards,
                colour,
                other = colour.opposite(),
                article = self.article(Rule::InitialColour)
            ),
        };
        colour_passage(group, paragraph([sentence]))
    }

    fn labelled_colours(
        &self,
        one @ (board, ground): Allocation,
        audience: Audience,
    ) -> Option<Passage> {
        let (reason, histories) = colour_reason(self, board, ground)?;
        let label = msg!(
            "explain-colours-of",
            board = Text::from(board).toned(Tone::Strong)
        );
        let mut passage = colour_passage(&[one], paragraph([label.into(), reason]));
        (passage.blocks).extend(histories.filter(|_| audience.told.is_none()));
        passage.board = Some(one);
        Some(passage)
    }

    fn colours_table(&self, allocations: &[Allocation]) -> Block {
        let header = [
            msg!("pair-pair"),
            msg!("explain-column-white"),
            msg!("explain-column-black"),
            msg!("explain-column-why"),
        ];
        let wish = |player| match self.card(player) {
            Some(card) => Text::Run(vec![
                Text::Colours(card.colours().collect()),
                msg!("explain-aside", text = preference_text(card.preference)).into(),
            ]),
            None => Text::EMPTY,
        };
        let row = |&(board, ground): &Allocation| {
            vec![
                board.into(),
                wish(board.white),
                wish(board.black),
                self.named(ground.rule()).into(),
            ]
        };
        Block::Table(Table::new(header, allocations.iter().map(row)))
    }

    pub(super) fn boards_passage(&self, audience: Audience) -> Passage {
        let whole = with_fixed(&self.position, self.pairing.clone());
        let mut table = pairing_table(&self.position, &whole);
        let keys = self
            .closing_events()
            .iter()
            .filter_map(|event| match event.step {
                Step::Board {
                    top_score,
                    total_score,
                    ..
                } => Some([top_score, total_score]),
                _ => None,
            });
        let added = [
            msg!("explain-column-top"),
            msg!("explain-column-sum"),
            msg!("explain-column-colour-rule"),
        ];
        table.header.extend(added.map(Text::from));
        let rows = table.rows.iter_mut().zip(&whole.boards);
        let paired = rows.filter(|(_, board)| self.rank(board.white).is_some());
        for (((row, _), scores), (_, ground)) in paired.zip(keys).zip(self.allocations()) {
            row.extend(scores.map(Text::from));
            row.push(self.article(ground.rule()));
        }
        let article = self.article(Rule::BoardOrder);
        let mut sentences = vec![msg!("explain-board-order", article)];
        if self.is_accelerated() {
            sentences.push(match self.edition() {
                Edition::Dutch2017 => msg!("explain-board-order-points"),
                Edition::Dutch2026 => msg!("explain-board-order-scores"),
            });
        }
        sentences.extend(self.position.fixed_note());
        let method = audience.told.is_none().then(|| paragraph(sentences));
        let blocks = method.into_iter().chain([Block::Table(table)]).collect();
        Passage::new(Role::Boards, [Rule::BoardOrder], blocks)
            .headed(msg!("explain-heading-boards"))
    }
}
