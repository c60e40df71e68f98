//! Judges the recorded rounds of a tournament.

use super::diagnosis::Diagnosis;
use super::key::{Key, is_same};
use super::pairing;
use crate::formats::{Fault, Loaded, fault};
use crate::subject::Source;
use crate::subjects::pairing::solution::Unpairable;
use crate::tournament::{Attempt, Edition, Round};

pub(crate) struct Audit {
    pub edition: Edition,
    pub rounds: Vec<(Round, Verdict)>,
}

pub(crate) enum Verdict {
    Right,
    Differs(Box<Key>, Difference),
    /// No legal pairing existed, so the arbiter had to decide.
    Unpairable(Unpairable),
    /// The round cannot be paired from the file, as when an earlier one lacks a result.
    Unchecked(Fault),
}

pub(crate) struct Difference {
    pub recorded: Attempt,
    /// Root cause first.
    pub findings: Vec<Diagnosis>,
}

/// One file, and what came of auditing it.
pub(crate) struct Audited {
    pub file: String,
    pub outcome: Result<Audit, Vec<Fault>>,
}

/// Pairs each recorded round, or just the one given, from the rounds before it, and compares.
pub(crate) fn audit(
    loaded: &Loaded,
    only: Option<Round>,
    has_time: &dyn Fn() -> bool,
) -> Result<Audit, Fault> {
    let tournament = &loaded.tournament;
    let recorded = tournament.next_round().index();
    let rounds: Vec<Round> = match only {
        _ if recorded == 0 => return Err(fault!("check-no-rounds")),
        Some(round) if round.index() >= recorded => {
            return Err(fault!("check-not-recorded", round, last = recorded));
        }
        Some(round) => vec![round],
        None => (0..recorded).map(Round::after).collect(),
    };
    Ok(Audit {
        edition: tournament.edition(),
        rounds: rounds
            .into_iter()
            .take_while(|_| has_time())
            .map(|r| (r, verdict(loaded, r).unwrap_or_else(Verdict::Unpairable)))
            .collect(),
    })
}

fn verdict(loaded: &Loaded, round: Round) -> Result<Verdict, Unpairable> {
    let key = match loaded.position(Some(round)) {
        Ok(position) => Key::new(&loaded.tournament, position)?,
        Err(fault) => return Ok(Verdict::Unchecked(fault)),
    };
    let recorded = loaded
        .tournament
        .recorded_pairing(round)
        .unwrap_or_default();
    let found = difference(&key, recorded)?;
    Ok(found.map_or(Verdict::Right, |found| {
        Verdict::Differs(Box::new(key), found)
    }))
}

/// How a pairing that was played or published differs from the right one.
pub(crate) fn difference(key: &Key, recorded: Attempt) -> Result<Option<Difference>, Unpairable> {
    if is_same(&recorded, &key.pairing) {
        return Ok(None);
    }
    let findings = pairing::judge(key, &recorded, &key.seating(&recorded), Source::Record)?;
    Ok(Some(Difference { recorded, findings }))
}

impl Audit {
    pub fn is_correct(&self) -> bool {
        (self.rounds.iter()).all(|(_, verdict)| matches!(verdict, Verdict::Right))
    }
}

impl Difference {
    /// The findings that do not merely follow from another.
    pub fn mistakes(&self) -> impl Iterator<Item = &Diagnosis> {
        self.findings.iter().filter(|found| found.is_mistake())
    }
}
