//! Judges the recorded rounds of a tournament.

use super::finding::Finding;
use super::pairing::{self, Source};
use super::sheet::Sheet;
use super::solved::{Key, Solved, is_same};
use crate::document::Document;
use crate::formats::{Fault, Loaded, fault};
use crate::subjects::pairing::engine::Field;
use crate::tournament::{Attempt, Edition, Round};

#[derive(Debug)]
pub(crate) struct Audit {
    pub edition: Edition,
    pub rounds: Vec<(Round, Verdict)>,
}

#[derive(Debug)]
pub(crate) enum Verdict {
    Right,
    Differs(Box<Difference>),
    /// No legal pairing existed, for the reason given, so the arbiter had to decide.
    Unpairable(Document),
    /// The round cannot be paired from the file, as when an earlier one lacks a result.
    Unchecked(Fault),
}

#[derive(Debug)]
pub(crate) struct Difference {
    pub solved: Solved,
    pub recorded: Attempt,
    /// Root cause first.
    pub findings: Vec<Finding>,
}

/// One file, and what came of auditing it.
#[derive(Debug)]
pub(crate) struct Audited {
    pub file: String,
    pub outcome: Result<Audit, Vec<Fault>>,
}

/// Pairs each recorded round, or just the one given, from the rounds before it, and compares.
pub(crate) fn audit(loaded: &Loaded, only: Option<Round>) -> Result<Audit, Fault> {
    let tournament = &loaded.tournament;
    let recorded = tournament.next_round().index();
    let rounds: Vec<Round> = match only {
        _ if recorded == 0 => return Err(fault!("check-no-rounds")),
        Some(round) if round.index() >= recorded => {
            return Err(fault!("check-not-recorded", round = round, last = recorded));
        }
        Some(round) => vec![round],
        None => (0..recorded).map(Round::after).collect(),
    };
    Ok(Audit {
        edition: tournament.edition(),
        rounds: rounds
            .into_iter()
            .map(|r| (r, verdict(loaded, r)))
            .collect(),
    })
}

fn verdict(loaded: &Loaded, round: Round) -> Verdict {
    let solved = match loaded.position(Some(round)) {
        Ok(position) => Solved::new(&loaded.tournament, position),
        Err(fault) => return Verdict::Unchecked(fault),
    };
    let solved = match solved {
        Ok(solved) => solved,
        Err(reason) => return Verdict::Unpairable(reason),
    };
    let recorded = loaded
        .tournament
        .recorded_pairing(round)
        .unwrap_or_default();
    if is_same(&recorded, &solved.pairing) {
        return Verdict::Right;
    }
    let field = Field::new(&solved.position);
    let key = Key::new(&solved, &field);
    let findings = pairing::judge(
        &key,
        &recorded,
        &Sheet::new(&key, &recorded),
        Source::Record,
    );
    Verdict::Differs(Box::new(Difference {
        solved,
        recorded,
        findings,
    }))
}

impl Audit {
    pub fn is_correct(&self) -> bool {
        (self.rounds.iter()).all(|(_, verdict)| matches!(verdict, Verdict::Right))
    }
}
