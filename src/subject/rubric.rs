//! What each part of a pairing is worth.

use crate::document::{Message, msg};
use crate::formats::notation::key_form;
use crate::tournament::{Round, Score};

/// Marks are exact to a hundredth, as scores are.
pub(crate) type Marks = Score;

pub(crate) fn times(marks: Marks, count: usize) -> Marks {
    let count = i32::try_from(count).unwrap_or(i32::MAX);
    Marks::from_hundredths(marks.hundredths().saturating_mul(count))
}

/// So many parts of a whole, rounded up so that no mistake is free.
pub(crate) fn share(marks: Marks, parts: i32, whole: i32) -> Marks {
    let exact = |number: i32| u64::try_from(number).unwrap_or(0);
    let share = (exact(marks.hundredths()) * exact(parts)).div_ceil(exact(whole).max(1));
    Marks::from_hundredths(i32::try_from(share).unwrap_or(i32::MAX))
}

/// Rounded down, so that a fail never reads as the pass mark.
pub(crate) fn percentage(marks: Marks, out_of: Marks) -> Score {
    let exact = |marks: Marks| i64::from(marks.hundredths());
    let hundredths = (exact(marks) * 10_000).checked_div(exact(out_of));
    Score::from_hundredths(hundredths.and_then(|h| h.try_into().ok()).unwrap_or(10_000))
}

/// How mistakes are turned into marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scheme {
    /// A slip costs by its gravity, what follows from it earns a part, and the tested rule counts.
    #[default]
    Fair,
    /// A slip costs its own board, and nothing more.
    RootCause,
}

impl Scheme {
    pub const ALL: [Scheme; 2] = [Scheme::Fair, Scheme::RootCause];

    pub fn named(text: &str) -> Option<Scheme> {
        (Scheme::ALL.into_iter()).find(|own| key_form(own.word()) == key_form(text))
    }

    /// As it is spelt in files.
    pub fn word(self) -> &'static str {
        match self {
            Scheme::Fair => "fair",
            Scheme::RootCause => "root_cause",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rubric {
    pub scheme: Scheme,
    /// For the opponents on each board.
    pub board: Marks,
    /// For the colours on each board. A wrong pair loses these too.
    pub colour: Marks,
    pub bye: Marks,
    /// Taken off for an illegal pair or bye, or for a dead end, beyond the marks of that board.
    pub illegal: Marks,
    /// Taken off for each mistake in the working.
    pub working: Marks,
    /// For the order of the boards. At zero, a wrong order is only a remark.
    pub board_order: Marks,
    /// The pass mark, in per cent.
    pub pass: Score,
    /// What the questions are meant to add up to.
    pub total: Option<Marks>,
}

impl Default for Rubric {
    fn default() -> Rubric {
        Rubric::usual(Scheme::default())
    }
}

impl Rubric {
    pub fn usual(scheme: Scheme) -> Rubric {
        Rubric {
            scheme,
            board: times(Marks::ONE, 2),
            colour: Marks::ONE,
            bye: times(Marks::ONE, 2),
            illegal: times(Marks::ONE, if scheme == Scheme::Fair { 3 } else { 1 }),
            working: Marks::HALF,
            board_order: Marks::ZERO,
            pass: times(Score::ONE, 80),
            total: None,
        }
    }

    /// The marks of a pairing of so many players.
    pub fn for_pairing(&self, players: usize) -> Marks {
        times(self.board + self.colour, players / 2)
            + times(self.bye, players % 2)
            + self.board_order
    }

    pub fn asking_for_boards(&self, round: Round) -> Message {
        match self.board_order > Marks::ZERO {
            true => msg!("exercise-ask-pair-in-order", round),
            false => msg!("exercise-ask-pair", round),
        }
    }

    pub fn passes(&self, marks: Marks, out_of: Marks) -> bool {
        percentage(marks, out_of) >= self.pass
    }
}
