//! Hints: where to look, then the rule, then the step itself.

use crate::document::{Block, msg, section};
use crate::exercise::{Answer, Exercise};
use crate::marking::Paper;
use crate::subject::{Hints, Unmarkable};

/// The hints for one question.
pub(crate) struct Ladder {
    /// Counted from 1.
    pub question: usize,
    /// The weakest first.
    pub hints: Hints,
}

impl Ladder {
    /// The hint of this level, counted from 1, under a heading.
    pub fn headed(&self, level: usize) -> Option<Block> {
        let hint = self.hints.get(level.checked_sub(1)?)?;
        Some(section(
            msg!("hint-heading", level, count = self.hints.len()),
            hint.clone(),
        ))
    }
}

/// The hints, aimed at its first mistake, for the first question that the answer does not get
/// right. `only` names the one question to look at. Hints above the level `most` may be empty.
pub(crate) fn hints(
    exercise: &Exercise,
    answer: &Answer,
    only: Option<usize>,
    most: Option<usize>,
) -> Result<Option<Ladder>, Unmarkable> {
    let marked = Paper::new(exercise.clone()).mark(answer, None)?;
    let mut wanted = marked
        .questions
        .iter()
        .filter(|q| only.is_none_or(|number| number == q.posed.number));
    let Some(wrong) = wanted.find(|question| !question.is_correct()) else {
        return Ok(None);
    };
    let hints = match most {
        Some(..=2) => (wrong.posed.task).first_hints(&wrong.reply, &exercise.teaches)?,
        _ => wrong.posed.task.hints(&wrong.reply, &exercise.teaches)?,
    };
    Ok(Some(Ladder {
        question: wrong.posed.number,
        hints,
    }))
}
