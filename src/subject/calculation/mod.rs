//! Questions that are answered by a calculation in a few steps, and subjects that consist of them.
//!
//! Such a subject gives its rules, its usual mistakes and the steps of each calculation. Marks by
//! step, hints, the guided walk, the reference and the search for exercises are all made from those.

mod clause;
mod marking;
mod pen;
mod subject;
mod task;

pub(crate) use clause::{Clause, Mistake, Reading};
pub(crate) use pen::{Pen, whole};
pub(crate) use subject::{Aim, Calculated, Facts, Invented, Stated, read_facts};
pub(crate) use task::Stepwise;

use super::{Field, Marks, Record};
use crate::document::{Article, Block, Message, msg};

/// One question on some facts.
pub(crate) trait Calculation: Send + Sync {
    /// What a heading calls it.
    fn name(&self) -> Message;

    fn wording(&self) -> Message;

    /// In the order of the work. The last gives the result.
    fn steps(&self) -> Vec<Step>;

    /// Writes down the value of each step, and goes on from what the pen gives back.
    fn work(&self, pen: &mut Pen);

    /// Where several answers are right, the calculation of the one at which this reply aims.
    fn adapted(&self, _reply: &Record) -> Option<Box<dyn Calculation>> {
        None
    }
}

pub(crate) struct Step {
    pub field: &'static Field,
    pub rule: Article,
    pub marks: Marks,
    /// What one wrong number of a list costs, and a value that a usual mistake gives.
    pub slip: Marks,
    pub need: Need,
    /// What each number of a list belongs to. With none, their order does not matter.
    pub parts: Vec<Message>,
    /// The printed table that it needs.
    pub aid: Option<Block>,
    /// Its right working.
    pub told: Vec<Block>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    Always,
    /// It may be left out if this later step is right, which could hardly be guessed.
    ShownBy(&'static Field),
    /// It earns nothing, and is judged only if it is given.
    Never,
}

impl Step {
    /// Marks are in hundredths.
    pub fn new(field: &'static Field, rule: Article, marks: i32, told: Vec<Block>) -> Step {
        let marks = Marks::from_hundredths(marks);
        Step {
            field,
            rule,
            marks,
            slip: marks,
            need: Need::Always,
            parts: Vec::new(),
            aid: None,
            told,
        }
    }

    pub fn shown_by(self, later: &'static Field) -> Step {
        Step {
            need: Need::ShownBy(later),
            ..self
        }
    }

    pub fn with_slip(self, hundredths: i32) -> Step {
        Step {
            slip: Marks::from_hundredths(hundredths),
            ..self
        }
    }

    pub fn with_parts(self, parts: impl IntoIterator<Item = Message>) -> Step {
        Step {
            parts: parts.into_iter().collect(),
            ..self
        }
    }

    pub fn with_aid(self, aid: Block) -> Step {
        Step {
            aid: Some(aid),
            ..self
        }
    }

    /// The question that it answers.
    fn asking(&self) -> Message {
        msg!(format!("calculation-ask-{}", self.field.key()))
    }
}
