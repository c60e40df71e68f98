//! The words in which each kind of question is put.

use super::{Column, Marks, Rubric, Task};
use crate::document::{Message, Text, msg};
use crate::subjects::pairing::engine::Wish;
use crate::tournament::Round;

impl Task {
    /// The question as it is put, on a screen or on paper.
    pub fn wording(&self, round: Round, rubric: &Rubric) -> Message {
        match self {
            Task::Pair if rubric.board_order > Marks::ZERO => {
                msg!("exercise-ask-pair-in-order", round = round)
            }
            Task::Pair => msg!("exercise-ask-pair", round = round),
            Task::Cards { players, columns } if players.is_empty() => {
                msg!(
                    "exercise-ask-all-cards",
                    round = round,
                    columns = Text::And(column_names(columns))
                )
            }
            Task::Cards { players, columns } => msg!(
                "exercise-ask-cards",
                round = round,
                players = &players[..],
                columns = Text::And(column_names(columns))
            ),
            Task::SpotError { .. } => msg!("exercise-ask-spot", round = round),
            &Task::WhyNot(Wish::Pair([player, other])) => {
                msg!(
                    "exercise-ask-why-not",
                    round = round,
                    player = player,
                    other = other
                )
            }
            &Task::WhyNot(Wish::Bye(player)) => {
                msg!("exercise-ask-why-no-bye", round = round, player = player)
            }
        }
    }
}

/// What the columns of a card are called in a sentence.
pub(crate) fn column_names(columns: &[Column]) -> Vec<Text> {
    let name =
        |column: &Column| msg!("exercise-ask-column", column = Text::Key(column.key())).into();
    columns.iter().map(name).collect()
}
