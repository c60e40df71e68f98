//! What a student has done, and what it counts for. The terminal and the site both decide by this.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::mastery::{History, Tally};
use super::syllabus::{BuiltIn, lessons};
use crate::document::{Article, Message, msg};
use crate::exercise::Exercise;
use crate::marking::Marked;
use crate::subject::{FindingKind, Request, Rubric, Topic, fingerprint};
use crate::subjects::SubjectId;
use crate::tournament::Edition;

/// Exercises and rules go by name, so that those which only another version knows are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// The edition that is followed.
    pub edition: Edition,
    /// The name under which answers are handed in.
    pub(super) student: Option<String>,
    pub(super) exercises: BTreeMap<String, ExerciseState>,
    pub(super) history: BTreeMap<String, History>,
    /// The same for the steps of guided exercises, by the topic that a step practises.
    pub(super) skills: BTreeMap<String, History>,
    pub(super) fresh: Fresh,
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

/// The generated exercises with which `practice` follows the course.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Fresh {
    /// How many lie behind. It is the seed of the next.
    count: u64,
    /// The rule of the one that has been begun.
    rule: Option<String>,
    /// Its state, from a version that gave it no name.
    record: ExerciseState,
}

/// An exercise that is being worked on, with the name under which it counts.
pub(crate) struct Attempt<'a> {
    name: String,
    exercise: &'a Exercise,
    /// The rules for which it counts.
    rules: &'a [Article],
}

impl<'a> Attempt<'a> {
    /// Outside the course, an exercise is known by its contents, in any language and on any device.
    pub fn new(entry: Option<&BuiltIn>, exercise: &'a Exercise) -> Attempt<'a> {
        let by_contents = || {
            let bare = Exercise {
                title: None,
                rubric: Rubric::default(),
                ..exercise.clone()
            };
            format!("#{:016x}", fingerprint(&bare.to_yaml()))
        };
        let name = entry.map_or_else(by_contents, |entry| entry.counts_as.clone());
        let rules = match entry.is_none() && untested_topic(exercise).is_some() {
            true => &[],
            false => &exercise.teaches[..],
        };
        Attempt {
            name,
            exercise,
            rules,
        }
    }
}

/// The rule that an exercise was made for, if none of its questions tests it.
pub(crate) fn untested_topic(exercise: &Exercise) -> Option<Topic> {
    let is_tested = |topic: &Topic| {
        exercise
            .asked()
            .iter()
            .any(|own| topic.is_tested_by(own.kind))
    };
    exercise.topic().filter(|topic| !is_tested(topic))
}

impl ExerciseState {
    /// The one that has come further. Help on one device does not undo solving it unaided on another.
    fn merged(self, other: ExerciseState) -> ExerciseState {
        let done = self.done || other.done;
        let is_unaided = |state: ExerciseState| state.done && !state.helped;
        ExerciseState {
            done,
            skipped: !done && (self.skipped || other.skipped),
            helped: (self.helped || other.helped) && !is_unaided(self) && !is_unaided(other),
        }
    }
}

impl Progress {
    pub fn is_new(&self) -> bool {
        self.exercises.is_empty()
    }

    /// Of an exercise of the course.
    pub fn record(&self, id: &str) -> ExerciseState {
        self.exercises.get(id).copied().unwrap_or_default()
    }

    pub fn state(&self, attempt: &Attempt) -> ExerciseState {
        self.record(&attempt.name)
    }

    fn state_mut(&mut self, attempt: &Attempt) -> &mut ExerciseState {
        self.exercises.entry(attempt.name.clone()).or_default()
    }

    pub(super) fn tally(&self, rule: &Topic) -> Tally {
        (self.history.get(rule.slug).map(History::tally)).unwrap_or_default()
    }

    /// The exercises that are not done: in the order of the course, with the skipped ones last.
    pub fn pending(&self, subject: SubjectId) -> Vec<BuiltIn> {
        let entries = lessons(subject, self.edition)
            .into_iter()
            .flat_map(|lesson| lesson.entries);
        let mut pending: Vec<BuiltIn> = entries
            .filter(|e| !self.record(&e.counts_as).done)
            .collect();
        pending.sort_by_key(|entry| self.record(&entry.counts_as).skipped);
        pending
    }

    /// Notes an answer whose marking was shown. A wrong one misses the rule of its first mistake.
    pub fn answer(&mut self, attempt: &Attempt, marked: &Marked) {
        match marked.findings().next() {
            _ if marked.is_correct() => self.finish(attempt),
            Some(first) if first.kind != FindingKind::Malformed => {
                self.miss(attempt, first.article)
            }
            // Even an unfinished answer is shown what is right.
            _ => self.help(attempt),
        }
    }

    /// Help counts against the exercise's own rule, unless a mistake has been counted already.
    pub fn help(&mut self, attempt: &Attempt) {
        if !self.state(attempt).helped {
            self.miss(attempt, attempt.rules.first().copied());
        }
    }

    /// Nothing counts once an exercise is done.
    fn miss(&mut self, attempt: &Attempt, rule: Option<Article>) {
        if self.state(attempt).done {
            return;
        }
        self.state_mut(attempt).helped = true;
        // Rules that share an article count as one.
        let Attempt { exercise, .. } = attempt;
        let rule = rule.and_then(|rule| exercise.subject.article(rule.number, exercise.edition()));
        self.count(attempt, rule.as_slice(), false);
    }

    /// Its rules count as right only if this is the first time, and there was no help.
    pub fn finish(&mut self, attempt: &Attempt) {
        let state = self.state_mut(attempt);
        let is_earned = !state.helped && !state.done;
        (state.done, state.skipped) = (true, false);
        if is_earned {
            self.count(attempt, attempt.rules, true);
        }
    }

    fn count(&mut self, attempt: &Attempt, rules: &[Article], is_right: bool) {
        for rule in rules {
            let history = self.history.entry(rule.slug.into()).or_default();
            history.add(&attempt.name, is_right);
        }
    }

    /// A guided exercise is done with help, but misses no rule.
    pub(super) fn be_guided(&mut self, attempt: &Attempt) {
        let state = self.state_mut(attempt);
        state.helped |= !state.done;
    }

    /// A skill that was missed in an exercise is not right in it too.
    pub(super) fn count_skill(&mut self, attempt: &Attempt, skill: &str, is_right: bool) {
        let history = self.skills.entry(skill.into()).or_default();
        if !(is_right && history.has_missed(&attempt.name)) {
            history.add(&attempt.name, is_right);
        }
    }

    /// It takes two guided exercises running with no slip in it. Mastery of the rule itself will do
    /// too, until a step is missed.
    pub(super) fn has_skill(&self, skill: &str) -> bool {
        let tally = |all: &BTreeMap<String, History>| {
            all.get(skill).map(History::tally).unwrap_or_default()
        };
        let steps = tally(&self.skills);
        steps.is_fluent() || steps.missed == 0 && tally(&self.history).is_mastered()
    }

    pub fn skip(&mut self, attempt: &Attempt) {
        let state = self.state_mut(attempt);
        state.skipped = !state.done;
    }

    /// Adds another device's progress, and says whether anything was new. The edition and the name
    /// are choices, and are taken over only where there are none yet.
    pub fn import(&mut self, other: Progress) -> Message {
        let before = self.clone();
        if self.is_new() {
            self.edition = other.edition;
        }
        let student = self.student.take().filter(|name| !name.is_empty());
        self.student = student.or(other.student);
        for (name, state) in other.exercises {
            let own = self.exercises.entry(name).or_insert(state);
            *own = own.merged(state);
        }
        for (rule, history) in other.history {
            self.history.entry(rule).or_default().merge(history);
        }
        for (skill, history) in other.skills {
            self.skills.entry(skill).or_default().merge(history);
        }
        let reach = |fresh: &Fresh| (fresh.count, fresh.rule.is_some(), fresh.record.helped);
        if reach(&other.fresh) > reach(&self.fresh) {
            self.fresh = other.fresh;
        }
        match *self == before {
            true => msg!("course-imported-nothing"),
            false => msg!("course-imported"),
        }
    }

    /// Names the fresh exercise that has been begun, now that it is found.
    pub fn found_fresh(&mut self, attempt: &Attempt) {
        if std::mem::take(&mut self.fresh.record).helped {
            let state = self.state_mut(attempt);
            state.helped |= !state.done;
        }
    }

    pub fn leave_fresh(&mut self) {
        self.fresh = Fresh {
            count: self.fresh.count.wrapping_add(1),
            ..Fresh::default()
        };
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
