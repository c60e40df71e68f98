//! Marks and findings for scripts.

use serde::Serialize;

use crate::exercise::Marks;
use crate::formats::FORMAT;
use crate::formats::Fault;
use crate::subjects::pairing::grade::audit::{Audited, Verdict};
use crate::subjects::pairing::grade::class::Flag;
use crate::subjects::pairing::grade::finding::{Detail, Finding, FindingKind, Weight};
use crate::subjects::pairing::grade::sheet::FlawKind;
use crate::subjects::pairing::grade::{Class, Marked, Script};
use crate::tournament::{Edition, PlayerId, Round};

/// Puts a fault into words.
type Wording<'a> = &'a dyn Fn(&Fault) -> String;

#[derive(Serialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    contents: T,
}

fn versioned<T>(contents: T) -> Versioned<T> {
    let format = FORMAT;
    Versioned { format, contents }
}

#[derive(Serialize)]
struct FindingJson {
    kind: FindingKind,
    article: Option<&'static str>,
    players: Vec<PlayerId>,
    follow_on: bool,
    remark: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    misconceptions: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks_lost: Option<Marks>,
}

pub(super) fn kind_key(kind: FindingKind) -> &'static str {
    match kind {
        FindingKind::Malformed => "malformed",
        FindingKind::Illegal => "illegal",
        FindingKind::Incomplete => "incomplete",
        FindingKind::Worse => "worse",
        FindingKind::Order => "order",
        FindingKind::Colour => "colour",
        FindingKind::BoardOrder => "board_order",
        FindingKind::Working => "working",
    }
}

fn finding(found: &Finding, edition: Edition, question: Option<usize>) -> FindingJson {
    let problem = match &found.detail {
        Detail::Flaw(flaw) => Some(match flaw.kind {
            FlawKind::Unknown => "unknown",
            FlawKind::Absent => "absent",
            FlawKind::Repeated { .. } => "repeated",
            FlawKind::SurplusBye => "surplus_bye",
            FlawKind::Missing => "missing",
        }),
        _ => (found.kind == FindingKind::Malformed).then_some("blank"),
    };
    FindingJson {
        kind: found.kind,
        article: found.rule.and_then(|rule| rule.article(edition)),
        players: found.players.clone(),
        follow_on: found.weight == Weight::FollowOn,
        remark: found.weight == Weight::Remark,
        problem,
        misconceptions: found.misconceptions.iter().map(|m| m.key()).collect(),
        question,
        marks_lost: question.map(|_| found.lost),
    }
}

#[derive(Serialize)]
struct MarkedJson {
    rules: Option<Edition>,
    round: Option<Round>,
    paper: Option<String>,
    correct: bool,
    marks: Marks,
    out_of: Marks,
    passed: bool,
    questions: Vec<QuestionJson>,
    findings: Vec<FindingJson>,
}

#[derive(Serialize)]
struct QuestionJson {
    kind: &'static str,
    round: Round,
    marks: Marks,
    out_of: Marks,
}

#[derive(Serialize)]
struct ScriptJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    student: Option<String>,
    #[serde(flatten)]
    marked: Option<MarkedJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    flags: Vec<&'static str>,
}

impl Marked {
    pub fn json(&self) -> impl Serialize + use<> {
        versioned(ScriptJson {
            file: None,
            student: self.student.clone(),
            marked: Some(self.contents()),
            errors: Vec::new(),
            flags: Vec::new(),
        })
    }

    fn contents(&self) -> MarkedJson {
        let first = self.questions.first().map(|q| &q.solved.position);
        let questions = self.questions.iter().map(|question| QuestionJson {
            kind: question.task.key(),
            round: question.solved.position.round,
            marks: question.marks,
            out_of: question.out_of,
        });
        let findings = self
            .questions
            .iter()
            .zip(1..)
            .flat_map(|(question, number)| {
                let edition = question.solved.position.edition;
                (question.findings.iter()).map(move |found| finding(found, edition, Some(number)))
            });
        MarkedJson {
            rules: first.map(|position| position.edition),
            round: first.map(|position| position.round),
            paper: self.paper.clone(),
            correct: self.is_correct(),
            marks: self.marks,
            out_of: self.out_of,
            passed: self.passed,
            questions: questions.collect(),
            findings: findings.collect(),
        }
    }
}

#[derive(Serialize)]
struct ClassJson {
    correct: bool,
    answers: Vec<ScriptJson>,
    unanswered: Vec<String>,
    missed: Vec<MissedJson>,
}

#[derive(Serialize)]
struct MissedJson {
    article: Option<&'static str>,
    answers: usize,
}

impl Class {
    pub fn json(&self, wording: Wording) -> impl Serialize + use<> {
        let flag = |flag: &Flag| match flag {
            Flag::Duplicate(_) => "duplicate",
            Flag::SamePaper(_) => "same_paper",
            Flag::OthersPaper(_) => "others_paper",
            Flag::OtherRound(_) => "other_round",
        };
        let script = |script: &Script| {
            let faults = script.outcome.as_ref().err().map(|why| why.faults());
            ScriptJson {
                file: Some(script.file.clone()),
                student: script.student.clone(),
                marked: script.outcome.as_ref().ok().map(Marked::contents),
                errors: faults.iter().flatten().map(wording).collect(),
                flags: script.flags.iter().map(flag).collect(),
            }
        };
        let missed = self
            .missed_rules()
            .into_iter()
            .map(|((rule, edition), answers)| MissedJson {
                article: rule.article(edition),
                answers,
            });
        versioned(ClassJson {
            correct: self.is_correct(),
            answers: self.scripts.iter().map(script).collect(),
            unanswered: self.unanswered.clone(),
            missed: missed.collect(),
        })
    }
}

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
    rounds: Vec<RoundJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<String>,
}

#[derive(Serialize)]
struct RoundJson {
    round: Round,
    correct: bool,
    status: &'static str,
    findings: Vec<FindingJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<String>,
}

pub(crate) fn audits_json(files: &[Audited], wording: Wording) -> impl Serialize + use<> {
    let round = |edition, (round, verdict): &(Round, Verdict)| {
        let (status, findings, fault) = match verdict {
            Verdict::Right => ("right", &[][..], None),
            Verdict::Differs(difference) => ("differs", &difference.findings[..], None),
            Verdict::Unpairable(_) => ("unpairable", &[][..], None),
            Verdict::Unchecked(fault) => ("unchecked", &[][..], Some(fault)),
        };
        RoundJson {
            round: *round,
            correct: matches!(verdict, Verdict::Right),
            status,
            findings: findings.iter().map(|f| finding(f, edition, None)).collect(),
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
    versioned(AuditsJson { correct, files })
}
