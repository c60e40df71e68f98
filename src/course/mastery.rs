//! How well one rule is known.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The exercises on one rule, counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tally {
    pub right: u32,
    pub missed: u32,
    /// How many were right since the last miss.
    run: u32,
}

/// The exercises on one rule, by name, each with its turn. Counts could not be merged: two devices
/// would not know which exercises they share.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct History {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    right: BTreeMap<String, u32>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    missed: BTreeMap<String, u32>,
    /// What was counted by a version that kept no names.
    #[serde(skip_serializing_if = "Tally::is_empty")]
    earlier: Tally,
}

impl Tally {
    pub fn is_empty(&self) -> bool {
        *self == Tally::default()
    }

    pub fn is_fluent(self) -> bool {
        self.run > 1
    }

    /// A rule that was missed takes two right answers running.
    pub fn is_mastered(self) -> bool {
        self.run > u32::from(self.missed > 0)
    }
}

impl From<Tally> for History {
    fn from(earlier: Tally) -> History {
        History {
            earlier,
            ..History::default()
        }
    }
}

impl History {
    /// Whether it says more than its tally.
    pub fn has_names(&self) -> bool {
        !(self.right.is_empty() && self.missed.is_empty())
    }

    pub fn has_missed(&self, exercise: &str) -> bool {
        self.missed.contains_key(exercise)
    }

    pub fn tally(&self) -> Tally {
        let plus = |earlier: u32, count: usize| {
            earlier.saturating_add(count.try_into().unwrap_or(u32::MAX))
        };
        let run = match self.missed.values().max() {
            None => plus(self.earlier.run, self.right.len()),
            Some(last) => plus(0, self.right.values().filter(|&turn| turn > last).count()),
        };
        Tally {
            right: plus(self.earlier.right, self.right.len()),
            missed: plus(self.earlier.missed, self.missed.len()),
            run,
        }
    }

    /// An exercise is right once and missed once, however many tries it takes.
    pub fn add(&mut self, exercise: &str, is_right: bool) {
        let last = self.right.values().chain(self.missed.values()).max();
        let turn = last.map_or(1, |last| last.saturating_add(1));
        let list = match is_right {
            true => &mut self.right,
            false => &mut self.missed,
        };
        list.entry(exercise.to_owned()).or_insert(turn);
    }

    /// The outcome is the same whichever is merged into which, and however often.
    pub fn merge(&mut self, other: History) {
        for (own, others) in [
            (&mut self.right, other.right),
            (&mut self.missed, other.missed),
        ] {
            for (exercise, turn) in others {
                let known = own.entry(exercise).or_default();
                *known = turn.max(*known);
            }
        }
        // One may be an older copy of the other, so they cannot be added.
        let (own, other) = (self.earlier, other.earlier);
        let (missed, run) = (own.missed, own.run).max((other.missed, other.run));
        let right = own.right.max(other.right);
        self.earlier = Tally { right, missed, run };
    }
}
