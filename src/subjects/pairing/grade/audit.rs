//! Judges the recorded rounds of a tournament.

use super::diagnosis::Diagnosis;
use super::key::{Key, is_same};
use super::pairing::{self, Judgement};
use crate::formats::{Fault, Loaded, fault};
use crate::subject::{Entry, Source};
use crate::subjects::pairing::causes::{Cause, Causes};
use crate::subjects::pairing::solution::Unpairable;
use crate::tournament::{Attempt, Date, Edition, Round};

/// When the earlier of the two editions came into force.
const FIRST_DAY_OF_2017_RULES: Date = Date::new(2017, 7, 1);

/// Each slip costs a search. So where more boards than this differ, only the first slips are found.
const MOST_TRACED: usize = 50;
const FIRST_SLIPS: usize = 8;

pub(crate) struct Audit {
    pub edition: Edition,
    /// Whether the event began under rules that are older than either edition.
    pub is_older: bool,
    /// Whether one round was asked for, so that nothing about it is to be cut short.
    pub is_in_full: bool,
    pub rounds: Vec<(Round, Verdict)>,
}

pub(crate) enum Verdict {
    Right,
    Differs(Box<Key>, Difference, Vec<Cause>),
    /// No legal pairing existed, so the arbiter had to decide.
    Unpairable(Unpairable),
    /// The round cannot be paired from the file, as when an earlier one lacks a result.
    Unchecked(Fault),
}

pub(crate) struct Difference {
    pub recorded: Attempt,
    /// Root cause first.
    pub findings: Vec<Diagnosis>,
    /// The further entries whose players differ, if the search stopped at the first causes.
    pub untraced: Vec<Entry>,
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
    let causes = Causes::new(tournament);
    let is_in_full = only.is_some();
    let verdict =
        |round| verdict(loaded, round, is_in_full, &causes).unwrap_or_else(Verdict::Unpairable);
    let first_day = tournament.draft().particulars.first_day;
    Ok(Audit {
        edition: tournament.edition(),
        is_older: first_day.is_some_and(is_before_2017_rules),
        is_in_full,
        rounds: rounds
            .into_iter()
            .take_while(|_| has_time())
            .map(|round| (round, verdict(round)))
            .collect(),
    })
}

/// A month that is not known may be a late one.
fn is_before_2017_rules(day: Date) -> bool {
    let month = if day.month == 0 { 12 } else { day.month };
    Date::new(day.year, month, 1) < FIRST_DAY_OF_2017_RULES
}

fn verdict(
    loaded: &Loaded,
    round: Round,
    is_in_full: bool,
    causes: &Causes,
) -> Result<Verdict, Unpairable> {
    let key = match loaded.position(Some(round)) {
        Ok(position) => Key::new(&loaded.tournament, position)?,
        Err(fault) => return Ok(Verdict::Unchecked(fault)),
    };
    let recorded = loaded
        .tournament
        .recorded_pairing(round)
        .unwrap_or_default();
    let found = match is_in_full {
        true => difference_in_full(&key, recorded)?,
        false => difference(&key, recorded)?,
    };
    Ok(found.map_or(Verdict::Right, |found| {
        let causes = causes.of(&key, &found.recorded);
        Verdict::Differs(Box::new(key), found, causes)
    }))
}

/// How a pairing that was played or published differs from the right one. If it differs everywhere,
/// only its first causes are found.
pub(crate) fn difference(key: &Key, recorded: Attempt) -> Result<Option<Difference>, Unpairable> {
    match recorded.placements().filter(|&own| !key.has(own)).count() {
        ..=MOST_TRACED => difference_in_full(key, recorded),
        _ => difference_up_to(key, recorded, FIRST_SLIPS),
    }
}

/// The same with every cause, however many.
pub(crate) fn difference_in_full(
    key: &Key,
    recorded: Attempt,
) -> Result<Option<Difference>, Unpairable> {
    difference_up_to(key, recorded, usize::MAX)
}

fn difference_up_to(
    key: &Key,
    recorded: Attempt,
    most_slips: usize,
) -> Result<Option<Difference>, Unpairable> {
    if is_same(&recorded, &key.pairing) {
        return Ok(None);
    }
    let seating = key.seating(&recorded);
    let Judgement { findings, untraced } =
        pairing::judge(key, &recorded, &seating, Source::Record, most_slips)?;
    Ok(Some(Difference {
        recorded,
        findings,
        untraced,
    }))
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
