//! Audits for scripts.

use std::num::NonZeroUsize;

use serde::Serialize;

use crate::formats::{Fault, Versioned};
use crate::subject::FindingJson;
use crate::subjects::pairing::causes::Cause;
use crate::subjects::pairing::grade::audit::{Audited, Verdict};
use crate::tournament::{Edition, Round};

#[derive(Serialize)]
struct AuditsJson {
    correct: bool,
    files: Vec<AuditJson>,
}

#[derive(Serialize)]
struct AuditJson {
    file: String,
    rules: Option<Edition>,
    correct: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    older_than_2017_rules: bool,
    rounds: Vec<RoundJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<String>,
}

#[derive(Serialize)]
struct RoundJson {
    round: Round,
    correct: bool,
    status: &'static str,
    causes: Vec<Cause>,
    findings: Vec<FindingJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    untraced: Option<NonZeroUsize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<String>,
}

pub(crate) fn audits_json(
    files: &[Audited],
    wording: &dyn Fn(&Fault) -> String,
) -> impl Serialize + use<> {
    let round = |edition, (round, verdict): &(Round, Verdict)| {
        let (status, findings, fault) = match verdict {
            Verdict::Right => ("right", &[][..], None),
            Verdict::Differs(_, difference, _) => ("differs", &difference.findings[..], None),
            Verdict::Unpairable(_) => ("unpairable", &[][..], None),
            Verdict::Unchecked(fault) => ("unchecked", &[][..], Some(fault)),
        };
        RoundJson {
            round: *round,
            correct: matches!(verdict, Verdict::Right),
            status,
            causes: match verdict {
                Verdict::Differs(_, _, causes) => causes.clone(),
                _ => Vec::new(),
            },
            findings: findings
                .iter()
                .map(|f| f.finding(edition).json(None))
                .collect(),
            untraced: match verdict {
                Verdict::Differs(_, difference, _) => NonZeroUsize::new(difference.untraced.len()),
                _ => None,
            },
            errors: Vec::from_iter(fault.map(wording)),
        }
    };
    let file = |Audited { file, outcome }: &Audited| {
        let audit = outcome.as_ref().ok();
        let rounds = audit.map(|audit| audit.rounds.iter().map(|r| round(audit.edition, r)));
        AuditJson {
            file: file.clone(),
            rules: audit.map(|audit| audit.edition),
            correct: audit.is_some_and(|audit| audit.is_correct()),
            older_than_2017_rules: audit.is_some_and(|audit| audit.is_older),
            rounds: rounds.into_iter().flatten().collect(),
            errors: outcome
                .as_ref()
                .err()
                .into_iter()
                .flatten()
                .map(wording)
                .collect(),
        }
    };
    let files: Vec<AuditJson> = files.iter().map(file).collect();
    let correct = files.iter().all(|file| file.correct);
    Versioned::new(AuditsJson { correct, files })
}
