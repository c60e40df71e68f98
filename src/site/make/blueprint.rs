//! Writes what the form says as a blueprint, so that one reader checks both.

use super::fields::kind_named;
use crate::document::{Block, msg, paragraph};
use crate::formats::Fault;
use crate::formats::notation::{plain_text, whole_number};
use crate::formats::yaml::{Writer, flow, flow_map, scalar};
use crate::site::{Refusal, Visit};
use crate::subject::Topic;
use crate::subjects::SubjectId;

/// Each question is one of its last lines.
pub(super) struct Written {
    pub yaml: String,
    questions: usize,
}

/// A number stays bare, so that the file reads as a person would write it.
fn value(text: &str) -> String {
    let plain = plain_text(text);
    match plain.parse::<f64>().is_ok_and(f64::is_finite) {
        true => plain,
        false => scalar(&text.replace('\r', "")),
    }
}

fn list(text: &str) -> String {
    flow(
        text.lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .map(scalar),
    )
}

impl Written {
    pub fn new(visit: &Visit) -> Result<Written, Refusal> {
        let (mut file, given) = (Writer::new(), |name| visit.form.text(name));
        file.optional("title", given("title").map(scalar));
        file.entry("rules", visit.edition()?.unwrap_or_default());
        let students =
            given("students").ok_or_else(|| Refusal::bad_input(msg!("web-make-no-students")))?;
        file.entry(
            "students",
            whole_number(students).map_or_else(|| list(students), |count| count.to_string()),
        );
        file.entry(
            "seed",
            given("seed").map_or_else(|| (visit.seed() % 1_000_000).to_string(), value),
        );
        for key in ["minutes", "pass", "instructions"] {
            file.optional(key, given(key).map(value));
        }
        let questions = Vec::from_iter((1..).map_while(|number| question(visit, number)));
        if questions.is_empty() {
            return Err(Refusal::bad_input(msg!("web-make-no-questions")));
        }
        file.list("questions", &questions);
        Ok(Written {
            yaml: file.finish(),
            questions: questions.len(),
        })
    }

    /// Faults or warnings by the number of their question. Their remedies speak of a file's keys.
    pub fn told(&self, faults: &[Fault]) -> Vec<Block> {
        let before = self.yaml.lines().count() - self.questions;
        let told = |fault: &Fault| {
            let number = fault
                .place
                .as_ref()
                .and_then(|place| place.line.checked_sub(before))
                .filter(|&own| own > 0);
            let cause = fault.cause.clone();
            paragraph([number.map_or(cause.clone(), |number| {
                msg!("web-make-fault", number, cause)
            })])
        };
        faults.iter().map(told).collect()
    }
}

fn question(visit: &Visit, number: usize) -> Option<String> {
    let given = |key: &str| visit.form.text(&format!("q{number}-{key}"));
    let (subject, kind) = kind_named(given("kind")?)?;
    let mut entries = vec![("kind", kind.key().to_owned())];
    if ![SubjectId::default(), SubjectId::Own].contains(&subject) {
        entries.push(("subject", subject.key().to_owned()));
    }
    let topic = given("teach").and_then(|slug| subject.topic(slug, visit.edition().ok()?).ok());
    let name = |topic: Topic| {
        if topic.is_rule() {
            topic.article.number
        } else {
            topic.slug
        }
    };
    entries.extend(topic.map(|topic| ("teach", scalar(name(topic)))));
    entries.extend(given("text").map(|text| ("text", scalar(&text.replace('\r', "")))));
    entries.extend(given("choices").map(|text| ("choices", list(text))));
    for key in [
        "answer",
        "order",
        "marks",
        "players",
        "round",
        "difficulty",
        "given",
    ] {
        entries.extend(given(key).map(|text| (key, value(text))));
    }
    Some(flow_map(entries))
}
