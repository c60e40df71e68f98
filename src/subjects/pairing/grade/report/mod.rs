//! What to say about marked pairings and audited tournaments.

mod audit;
mod feedback;
mod json;
mod pairing;
mod steps;
mod working;

pub(crate) use audit::audits_document;
pub(crate) use json::audits_json;

use super::key::Key;
use crate::document::{Message, Section, Text, msg, paragraph};
use crate::subject::Source;
use crate::subjects::pairing::explain;
use crate::subjects::pairing::trace::Candidate;
use crate::tournament::Attempt;

/// Words the findings on one attempt at one round.
pub(crate) struct Feedback<'a> {
    pub key: &'a Key,
    pub attempt: &'a Attempt,
    pub source: Source,
}

fn told(heading: Message, reason: Message) -> Section {
    Section::new(heading, vec![paragraph([reason])])
}

/// The candidate may be only a part of one, so without pairs it does not say that there are none.
fn candidate_text(candidate: &Candidate) -> Text {
    match (&candidate.pairs[..], &candidate.downfloaters[..]) {
        ([], []) => msg!("grade-none").into(),
        ([], players) => msg!("grade-left-over", players).into(),
        _ => explain::candidate_text(candidate),
    }
}
