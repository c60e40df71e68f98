//! The marking of an answer, for the page that sent it.

use maud::{Markup, html};

use super::{Sitting, unmarkable};
use crate::document::{Block, Text, msg};
use crate::exercise::{Reply, Task};
use crate::site::layout::{self, lowered};
use crate::site::{Outcome, Refusal};
use crate::subjects::pairing::grade::Marked;
use crate::subjects::pairing::pictures::{Mistakes, bracket_figures, bracket_key, round_figure};
use crate::{FindingKind, PlayerId};

impl Sitting<'_> {
    pub(super) fn verdict(&self) -> Outcome {
        let (visit, mut answer) = (self.visit, self.answer()?);
        if answer
            .replies(self.exercise.asked())
            .iter()
            .all(Reply::is_blank)
        {
            return Err(Refusal::bad_input(msg!("web-nothing-to-check")));
        }
        answer.student = None;
        let marked = self.prepared.paper.mark(&answer, None);
        let marked = marked.map_err(unmarkable)?;
        let is_right = marked.is_correct();
        let mut blocks = marked.document().blocks;
        let is_pairing = matches!(&marked.questions[..], [only] if only.task == Task::Pair);
        // The boards carry the marks, and the right pairing would end the exercise.
        let table = blocks
            .iter()
            .position(|block| matches!(block, Block::Table(_)));
        if let Some(table) = table.filter(|_| is_pairing).map(|at| blocks.remove(at)) {
            blocks.extend(
                (!is_right).then(|| Block::Folded(msg!("web-compare").into(), vec![table])),
            );
        }
        let pictures = self.pictures(&marked)?;
        let body = html! {
            section.panel.verdict data-verdict=(if is_right { "right" } else { "wrong" }) {
                div.prose { (visit.blocks(&lowered(blocks))) }
                @if !pictures.is_empty() { div.pictures { (visit.blocks(&pictures)) } }
            }
            (self.board_marks(&marked))
        };
        Ok(layout::result(visit, msg!("web-check"), body))
    }

    /// What the marking's own table says of each board, for the script to put on that board.
    fn board_marks(&self, marked: &Marked) -> Markup {
        let questions = marked
            .questions
            .iter()
            .zip(1..)
            .filter(|q| q.0.task == Task::Pair);
        let rows = questions.flat_map(|(question, number)| {
            let rows = match question.blocks(2).into_iter().next() {
                Some(Block::Table(table)) => table.rows,
                _ => Vec::new(),
            };
            rows.into_iter().map(move |row| (number, row))
        });
        html! {
            div.marks hidden {
                @for (number, row) in rows {
                    @if let (Some(entry), Some(mark)) = (row.get(1).and_then(entry_name), row.last()) {
                        span data-question=(number) data-entry=(entry) { (self.visit.label(mark.clone())) }
                    }
                }
            }
        }
    }

    /// For a wrong pairing, the bracket of its first mistake, or else the round.
    fn pictures(&self, marked: &Marked) -> Result<Vec<Block>, Refusal> {
        let mut blocks = Vec::new();
        let questions = marked.questions.iter().zip(self.asked());
        for (question, asked) in questions.filter(|q| q.0.task == Task::Pair) {
            let found: Vec<_> = question
                .findings
                .iter()
                .filter(|f| f.is_mistake())
                .collect();
            let Some(first) = found.first().filter(|f| f.kind != FindingKind::Malformed) else {
                continue;
            };
            let solved = &question.solved;
            let is_named = |player: &PlayerId| found.iter().any(|f| f.players.contains(player));
            let is_right = |pair: &[PlayerId; 2]| {
                (solved.pairing.boards.iter())
                    .any(|b| pair.contains(&b.white) && pair.contains(&b.black))
            };
            let pairs = question
                .attempt
                .pairs
                .iter()
                .map(|pair| [pair.white, pair.black]);
            let mistakes = Mistakes {
                players: found.iter().flat_map(|f| f.players.clone()).collect(),
                pairs: pairs
                    .filter(|pair| pair.iter().any(is_named) && !is_right(pair))
                    .collect(),
            };
            let trace = asked.round.trace()?;
            let bracket = first.bracket().filter(|_| first.is_about_opponents());
            let mut brackets = bracket_figures(trace, &mistakes).into_iter();
            match brackets.rfind(|picture| Some(picture.bracket) == bracket) {
                Some(picture) => blocks.extend([
                    Block::Figure(picture.figure),
                    Block::Folded(
                        msg!("web-picture-key").into(),
                        vec![Block::Paragraph(bracket_key().into())],
                    ),
                ]),
                None => blocks.push(Block::Figure(round_figure(trace, &mistakes))),
            }
        }
        Ok(blocks)
    }
}

/// A board or a bye as the script names it: `5-2`, or `1`.
fn entry_name(cell: &Text) -> Option<String> {
    match cell {
        Text::Board(board) => Some(format!("{}-{}", board.white, board.black)),
        Text::Player(player) => Some(player.to_string()),
        _ => None,
    }
}
