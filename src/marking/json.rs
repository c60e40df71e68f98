//! Marks and findings for scripts.

use serde::Serialize;

use super::class::Class;
use super::paper::Marked;
use super::script::{Flag, Script};
use crate::formats::{Fault, Versioned};
use crate::subject::{FindingJson, Marks};
use crate::tournament::Round;

/// Puts a fault into words.
type Wording<'a> = &'a dyn Fn(&Fault) -> String;

#[derive(Serialize)]
struct MarkedJson {
    rules: Option<u16>,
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
    subject: &'static str,
    kind: &'static str,
    round: Option<Round>,
    marks: Marks,
    out_of: Marks,
    #[serde(skip_serializing_if = "Option::is_none")]
    adjusted: Option<RulingJson>,
}

#[derive(Serialize)]
struct RulingJson {
    computed: Option<Marks>,
    reason: Option<String>,
}

#[derive(Serialize)]
struct ScriptJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    student: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    needs_review: bool,
    #[serde(flatten)]
    marked: Option<MarkedJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    flags: Vec<&'static str>,
}

impl Marked {
    pub fn json(&self) -> impl Serialize + use<> {
        Versioned::new(ScriptJson {
            file: None,
            name: None,
            student: self.student.clone(),
            needs_review: !self.to_review().is_empty(),
            marked: Some(self.contents()),
            errors: Vec::new(),
            flags: Vec::new(),
        })
    }

    fn contents(&self) -> MarkedJson {
        let questions = self.questions.iter().map(|question| QuestionJson {
            subject: question.posed.subject.key(),
            kind: question.posed.question.kind.key(),
            round: question.posed.situation.round(),
            marks: question.marks,
            out_of: question.posed.out_of,
            adjusted: question.ruling.clone().map(|own| RulingJson {
                computed: own.computed,
                reason: own.reason,
            }),
        });
        let findings = self.questions.iter().flat_map(|question| {
            (question.judged.findings.iter()).map(|found| found.json(Some(question.posed.number)))
        });
        MarkedJson {
            rules: self.questions.iter().find_map(|q| q.posed.year()),
            round: self.round(),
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
    questions: Vec<TallyJson>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct TallyJson {
    question: usize,
    students: usize,
    average: Marks,
    out_of: Marks,
    full_marks: usize,
    no_marks: usize,
}

#[derive(Serialize)]
struct MissedJson {
    article: &'static str,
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
                name: Some(script.name()),
                needs_review: script.needs_review(),
                marked: script.outcome.as_ref().ok().map(Marked::contents),
                errors: faults.iter().flatten().map(wording).collect(),
                flags: script.flags.iter().map(flag).collect(),
            }
        };
        let missed = self
            .missed_rules()
            .into_iter()
            .map(|(article, answers)| MissedJson {
                article: article.number,
                answers,
            });
        Versioned::new(ClassJson {
            correct: self.is_correct(),
            answers: self.scripts.iter().map(script).collect(),
            unanswered: self.unanswered.clone(),
            missed: missed.collect(),
            questions: self
                .question_tallies()
                .into_iter()
                .map(|own| TallyJson {
                    question: own.number,
                    students: own.students,
                    average: own.average,
                    out_of: own.out_of,
                    full_marks: own.full,
                    no_marks: own.nothing,
                })
                .collect(),
            warnings: self
                .warnings
                .iter()
                .map(|(file, fault)| format!("{file}: {}", wording(fault)))
                .collect(),
        })
    }
}
