//! What a student has done, and how well they know each rule.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::syllabus::{BuiltIn, lessons};
use crate::document::Article;
use crate::formats::FORMAT;
use crate::subject::{Request, Topic};
use crate::subjects::SubjectId;
use crate::tournament::Edition;

/// Exercises and rules go by name, so that those which only another version knows are kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    format: u32,
    /// The edition that is followed after the opening.
    #[serde(rename = "rules")]
    pub edition: Edition,
    exercises: BTreeMap<String, ExerciseState>,
    mastery: BTreeMap<String, Tally>,
    fresh: Fresh,
}

/// What has happened in one exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ExerciseState {
    pub done: bool,
    pub skipped: bool,
    /// Whether it took a wrong answer, a hint or the solution.
    pub helped: bool,
}

/// The exercises on one rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tally {
    pub right: u32,
    pub missed: u32,
    /// How many were right since the last miss.
    run: u32,
}

/// The generated exercises that follow the course.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Fresh {
    /// How many lie behind. It is the seed of the next.
    count: u64,
    /// The rule of the one that has been begun.
    rule: Option<String>,
    record: ExerciseState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    /// A later version wrote it, in this format.
    Later(u64),
}

impl Default for Progress {
    fn default() -> Progress {
        Progress {
            format: FORMAT,
            edition: Edition::default(),
            exercises: BTreeMap::new(),
            mastery: BTreeMap::new(),
            fresh: Fresh::default(),
        }
    }
}

impl Tally {
    /// A rule that was missed takes two right answers running.
    pub fn is_mastered(self) -> bool {
        self.run > u32::from(self.missed > 0)
    }
}

/// In these methods an exercise is named by its id, and the current fresh one by `None`.
impl Progress {
    pub fn from_json(bytes: &[u8]) -> Result<Progress, Unreadable> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let value: serde_json::Value =
            serde_json::from_slice(bytes).or(Err(Unreadable::Damaged))?;
        match value.get("format").and_then(serde_json::Value::as_u64) {
            Some(format) if format > FORMAT.into() => Err(Unreadable::Later(format)),
            _ => serde_json::from_value(value).or(Err(Unreadable::Damaged)),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    pub fn is_new(&self) -> bool {
        self.exercises.is_empty()
    }

    pub fn record(&self, id: Option<&str>) -> ExerciseState {
        id.map_or(self.fresh.record, |id| {
            self.exercises.get(id).copied().unwrap_or_default()
        })
    }

    fn record_mut(&mut self, id: Option<&str>) -> &mut ExerciseState {
        match id {
            Some(id) => self.exercises.entry(id.to_owned()).or_default(),
            None => &mut self.fresh.record,
        }
    }

    pub(super) fn tally(&self, rule: &Topic) -> Tally {
        self.mastery.get(rule.slug).copied().unwrap_or_default()
    }

    /// The exercises that are not done: in the order of the course, with the skipped ones last.
    pub fn pending(&self, subject: SubjectId) -> Vec<BuiltIn> {
        let entries = lessons(subject, self.edition)
            .into_iter()
            .flat_map(|lesson| lesson.entries);
        let mut pending: Vec<BuiltIn> =
            entries.filter(|e| !self.record(Some(&e.id)).done).collect();
        pending.sort_by_key(|entry| self.record(Some(&entry.id)).skipped);
        pending
    }

    /// Notes a wrong answer or a call for help.
    pub fn miss(&mut self, id: Option<&str>, rule: Option<Article>) {
        let record = self.record_mut(id);
        record.helped |= !record.done;
        if let Some(rule) = rule {
            let tally = self.mastery.entry(rule.slug.into()).or_default();
            (tally.missed, tally.run) = (tally.missed.saturating_add(1), 0);
        }
    }

    /// Its rules count as right only if this is the first time, and there was no help.
    pub fn finish(&mut self, id: Option<&str>, teaches: &[Article]) {
        let record = self.record_mut(id);
        let is_earned = !record.helped && !record.done;
        (record.done, record.skipped) = (true, false);
        for rule in teaches.iter().filter(|_| is_earned) {
            let tally = self.mastery.entry(rule.slug.into()).or_default();
            (tally.right, tally.run) = (tally.right.saturating_add(1), tally.run.saturating_add(1));
        }
        self.leave(id);
    }

    pub fn skip(&mut self, id: Option<&str>) {
        let record = self.record_mut(id);
        record.skipped = !record.done;
        self.leave(id);
    }

    fn leave(&mut self, id: Option<&str>) {
        if id.is_none() {
            let count = self.fresh.count.wrapping_add(1);
            self.fresh = Fresh {
                count,
                ..Fresh::default()
            };
        }
    }

    /// The fresh exercise that has been begun, or else the next one.
    pub fn begin_fresh(&mut self, subject: SubjectId) -> Option<Request> {
        let begun = self
            .rules(subject)
            .find(|rule| Some(rule.slug) == self.fresh.rule.as_deref());
        let rule = begun.or_else(|| self.neediest(subject))?;
        self.fresh.rule = Some(rule.slug.into());
        Some(Request::new(rule.clone(), rule.kind, self.fresh.count))
    }

    fn rules(&self, subject: SubjectId) -> impl Iterator<Item = Topic> + use<> {
        subject
            .topics(self.edition)
            .into_iter()
            .filter(Topic::is_rule)
    }

    /// The rules that were missed, and are not mastered since.
    pub fn weak_rules(&self, subject: SubjectId) -> Vec<Topic> {
        let is_weak = |tally: Tally| tally.missed > 0 && !tally.is_mastered();
        self.rules(subject)
            .filter(|rule| is_weak(self.tally(rule)))
            .collect()
    }

    /// The weak rules take turns. With none, so do those that have been practised least.
    fn neediest(&self, subject: SubjectId) -> Option<Topic> {
        let mut rules = self.weak_rules(subject);
        if rules.is_empty() {
            rules = self.rules(subject).filter(|rule| !rule.is_basic).collect();
            let least = rules.iter().map(|rule| self.tally(rule).right).min();
            rules.retain(|rule| Some(self.tally(rule).right) == least);
        }
        let turn = self.fresh.count.checked_rem(rules.len() as u64)?;
        rules.into_iter().nth(turn as usize)
    }
}
