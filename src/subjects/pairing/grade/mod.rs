//! Compares a pairing and its working with the solution, and finds the root cause of each difference.

mod audit;
pub(super) mod cards;
pub(super) mod diagnosis;
mod key;
mod marks;
mod misconception;
mod model;
mod pairing;
pub(super) mod reasons;
mod report;
mod slips;
mod steps;
pub(super) mod truth;
mod versions;
mod walk;
mod working;

pub(crate) use audit::{Audited, Difference, audit, difference, difference_in_full};
pub(crate) use key::Key;
pub(crate) use model::model_notes;
pub(crate) use report::{Feedback, audits_document, audits_json};

use crate::document::Article;
use crate::subject::{Record, Rubric, Source};
use crate::subjects::pairing::notes::CARDS;
use crate::subjects::pairing::solution::Unpairable;

use diagnosis::Diagnosis;

/// All that is wrong with a student's pairing and its working, root cause first, with its cost.
pub(super) fn diagnose(
    key: &Key,
    rubric: &Rubric,
    reply: &Record,
    tested: &[Article],
) -> Result<Vec<Diagnosis>, Unpairable> {
    let attempt = reply.pairing();
    let seating = key.seating(attempt);
    let judged = pairing::judge(key, attempt, &seating, Source::Student, usize::MAX)?;
    let mut findings = judged.findings;
    let (on_working, readings) = working::judge(key, reply, &seating, &findings)?;
    findings.extend(on_working);
    marks::charge(rubric, key, &seating, &mut findings);
    let missed = marks::tested_rule_missed(rubric, key, tested, &findings);
    cards::trace_back(
        key,
        reply.by_player(&CARDS).unwrap_or_default(),
        attempt,
        rubric.scheme,
        &mut findings,
    );
    if rubric.pays_for_working() {
        let tally = steps::tally(key, reply, &readings);
        marks::pay_for_working(rubric, key, tally, &mut findings);
    }
    marks::fail_for(missed, rubric, key, &mut findings);
    diagnosis::sort(&mut findings);
    Ok(findings)
}
