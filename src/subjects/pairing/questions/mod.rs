//! The kinds of question on pairing. Each is one file, and is listed in [`KINDS`].

mod accepted;
mod cards;
mod example;
mod hints;
mod pair;
mod spot_error;
mod tempting;
mod why_not;

use std::sync::Arc;

use crate::subject::{Kind, Record, Rubric, Task};
use crate::subjects::pairing::grade::Key;
use crate::subjects::pairing::round::RoundToPair;
use crate::subjects::pairing::rules::{RuleKind, Teachable};

pub(super) static KINDS: [&PairingKind; 4] =
    [&pair::KIND, &cards::KIND, &spot_error::KIND, &why_not::KIND];

pub(super) struct PairingKind {
    pub kind: Kind,
    /// The task that these parameters set.
    pub pose: Pose,
    /// Parameters that test a topic in this round, if it offers any. If the topic is a rule that a
    /// pairing can break, that rule is the answer.
    pub set: fn(&Key, Teachable) -> Option<Record>,
    /// The rules that it cannot test, and the id of the message that says why.
    pub unfit_for: Option<(RuleKind, &'static str)>,
}

type Pose = fn(Arc<RoundToPair>, &Record, Rubric) -> Option<Box<dyn Task>>;

impl PairingKind {
    pub fn of(kind: &Kind) -> Option<&'static PairingKind> {
        KINDS.into_iter().find(|own| own.kind == *kind)
    }
}
