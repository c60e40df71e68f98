//! Works a calculation through as a student did, to see what follows from each of their figures.

use super::{Calculation, Reading};
use crate::regulations::rating_tables::rounded;
use crate::subject::{Field, Record, Value};
use crate::tournament::Score;

pub(crate) struct Pen<'a> {
    pub reading: Reading,
    pub given: &'a Record,
    /// What each step should be after the given ones before it. A step's model value comes first.
    due: Record,
}

/// A whole number as the value of a step.
pub(crate) fn whole(number: impl TryInto<i32>) -> Score {
    Score::from_hundredths(number.try_into().unwrap_or(i32::MAX).saturating_mul(100))
}

impl Pen<'_> {
    /// Each step as it follows from those before it that are given.
    pub fn due(calculation: &dyn Calculation, reading: Reading, given: &Record) -> Record {
        let mut pen = Pen {
            reading,
            given,
            due: Record::default(),
        };
        calculation.work(&mut pen);
        pen.due
    }

    pub fn number(&mut self, field: &'static Field, due: Score) -> Score {
        self.due.0.push((field, Value::Score(due)));
        self.given.number(field).copied().unwrap_or(due)
    }

    /// Another way to write the number of the last step, as when it is not rounded.
    pub fn or(&mut self, field: &'static Field, other: Score) {
        self.due.0.push((field, Value::Score(other)));
    }

    /// The decimals of what was given are dropped.
    pub fn count(&mut self, field: &'static Field, due: i64) -> i64 {
        (self.number(field, whole(due)).hundredths() / 100).into()
    }

    /// A quotient that is rounded to `due`. It may be given with its decimals too.
    pub fn quotient(&mut self, field: &'static Field, due: i64, (sum, count): (i64, i64)) -> i64 {
        let given = self.number(field, whole(due));
        for unit in [1, 10] {
            let hundredths = [
                rounded(100 * sum, unit * count),
                100 * sum / (unit * count).max(1),
            ];
            for own in hundredths
                .into_iter()
                .filter_map(|own| i32::try_from(own * unit).ok())
            {
                self.due.0.extend(
                    (own % 100 != 0).then_some((field, Value::Score(Score::from_hundredths(own)))),
                );
            }
        }
        match self.due.0.contains(&(field, Value::Score(given))) {
            true => due,
            false => rounded(given.hundredths().into(), 100),
        }
    }

    /// A gap in what was given is filled with what is due, if it can be told which that is.
    pub fn numbers(&mut self, field: &'static Field, due: &[Score]) -> Vec<Score> {
        let listed = due.iter().copied().map(Some).collect();
        self.due.0.push((field, Value::Numbers(listed)));
        match self.given.numbers(field) {
            Some(given) if given.len() == due.len() => given
                .iter()
                .zip(due)
                .map(|(own, &due)| own.unwrap_or(due))
                .collect(),
            Some(given) => given.iter().flatten().copied().collect(),
            None => due.to_vec(),
        }
    }

    pub fn word(&mut self, field: &'static Field, due: &'static str) -> &'static str {
        self.due.0.push((field, Value::Word(due)));
        match self.given.get(field) {
            Some(Value::Word(given)) => given,
            _ => due,
        }
    }

    pub fn yes_or_no(&mut self, field: &'static Field, due: bool) -> bool {
        self.word(field, if due { "yes" } else { "no" }) == "yes"
    }
}
