//! How a round ends: its boards, with their results, and what the event did otherwise.

use super::Teller;
use crate::document::{Block, Table, Text, Tone, msg};
use crate::subjects::pairing::article::idea::Idea;
use crate::subjects::pairing::article::results::result_text;
use crate::subjects::pairing::board_order::with_fixed;
use crate::subjects::pairing::causes::Causes;
use crate::subjects::pairing::played::Played;
use crate::subjects::pairing::rules::Rule;
use crate::tournament::{Board, Game};

const MOST_ACROSS: usize = 8;
const MOST_BOARDS: usize = 3 * MOST_ACROSS;

impl Teller<'_> {
    pub(super) fn ending(&mut self, played: Option<&Played>) {
        if self.scene.commission.player.is_some() {
            return;
        }
        let key = self.key;
        if key.brackets.len() > 1 && self.page.meets(Idea::Rule(Rule::BoardOrder)) {
            self.page.say(msg!(
                "article-teach-board-order",
                article = key.article(Rule::BoardOrder)
            ));
        }
        let pairing = with_fixed(&key.position, key.pairing.clone());
        let record = self
            .scene
            .tournament
            .draft()
            .rounds
            .get(key.position.round.index());
        let games = record.filter(|_| played.is_none()).map(|own| &own.games);
        let column = |(&board, number): (&Board, usize)| {
            let is_it = |game: &&Game| board.players().contains(&game.white);
            let game = games.and_then(|all| all.iter().find(is_it));
            // A game with no colours on record has its result from the side of the first named.
            let result = game.map_or(Text::EMPTY, |own| {
                result_text(if own.white == board.white {
                    own.result
                } else {
                    own.result.reversed()
                })
            });
            [number.into(), Text::from(board).toned(Tone::Strong), result]
        };
        let mut columns =
            Vec::from_iter(pairing.boards.iter().zip(1..).take(MOST_BOARDS).map(column));
        let bye = |player| {
            [
                msg!("pair-bye").into(),
                Text::Player(player).toned(Tone::Strong),
                Text::EMPTY,
            ]
        };
        columns.extend(pairing.bye.map(bye));
        if pairing.boards.len() > MOST_BOARDS {
            self.page.say(msg!(
                "article-top-boards",
                shown = MOST_BOARDS,
                count = pairing.boards.len()
            ));
        }
        let across = columns
            .len()
            .div_ceil(columns.len().div_ceil(MOST_ACROSS).max(1));
        self.page.add(
            columns
                .chunks(across.max(1))
                .map(|own| table(own, games.is_some())),
        );
        if let Some(played) = played {
            self.departure(played);
        }
    }

    /// The boards that differ, and the likeliest innocent cause.
    fn departure(&mut self, played: &Played) {
        self.page.say(played.warning().toned(Tone::Strong));
        let cause = Causes::new(self.scene.recorded)
            .of(self.key, &played.recorded)
            .into_iter()
            .next();
        self.page.say(msg!("article-departure-end"));
        self.page.add(played.boards(&[]));
        self.page.add(
            cause
                .iter()
                .flat_map(|own| own.words(&self.key.position, false)),
        );
    }
}

fn table(columns: &[[Text; 3]], has_results: bool) -> Block {
    let titles = [
        msg!("common-column-board"),
        msg!("pair-pair"),
        msg!("common-result"),
    ];
    let row = |place: usize| {
        let cells = columns.iter().map(|own| own[place].clone());
        Vec::from_iter([titles[place].clone().into()].into_iter().chain(cells))
    };
    Block::Table(Table::new(
        row(0),
        (1..2 + usize::from(has_results)).map(row),
    ))
}
