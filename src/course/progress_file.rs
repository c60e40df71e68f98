//! Progress as JSON: the terminal's file, the browser's record and an export are all this one text.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::mastery::{History, Tally};
use super::progress::{Attempt, ExerciseState, Fresh, Progress};
use super::syllabus::built_in;
use crate::document::code;
use crate::formats::{FORMAT, Fault, fault};
use crate::tournament::Edition;

/// The record's key in a copy of all that a browser stores.
const BROWSER_KEY: &str = "swisstrace.progress";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    /// A later version wrote it, in this format.
    Later(u64),
}

impl Unreadable {
    /// For a file that was to be imported.
    pub fn fault(self) -> Fault {
        match self {
            Unreadable::Damaged => fault!("course-import-damaged"),
            Unreadable::Later(format) => fault!("course-import-later", format = code(format)),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    #[serde(default)]
    rules: Edition,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    student: Option<String>,
    exercises: BTreeMap<String, Entry>,
    /// Follows from `history`, for each rule that has one.
    #[serde(default)]
    mastery: BTreeMap<String, Tally>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    history: BTreeMap<String, History>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    skills: BTreeMap<String, History>,
    #[serde(default)]
    fresh: Fresh,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Entry {
    #[serde(flatten)]
    state: ExerciseState,
    /// The first pages wrote these two and `helped`, and kept no mastery.
    #[serde(skip_serializing)]
    solved: bool,
    #[serde(skip_serializing)]
    tried: bool,
}

impl Progress {
    pub fn from_json(bytes: &[u8]) -> Result<Progress, Unreadable> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let whole: Value = serde_json::from_slice(bytes).or(Err(Unreadable::Damaged))?;
        let value = whole.get(BROWSER_KEY).unwrap_or(&whole);
        match value.get("format").and_then(Value::as_u64) {
            Some(format) if format > FORMAT.into() => Err(Unreadable::Later(format)),
            Some(_) => (File::deserialize(value).map(Progress::from)).or(Err(Unreadable::Damaged)),
            None => Err(Unreadable::Damaged),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&File::from(self)).unwrap_or_default() + "\n"
    }

    /// For a browser, which sends it back with each answer.
    pub fn to_compact_json(&self) -> String {
        serde_json::to_string(&File::from(self)).unwrap_or_default()
    }
}

impl From<&Progress> for File {
    fn from(progress: &Progress) -> File {
        let Progress {
            edition,
            student,
            exercises,
            mut history,
            skills,
            fresh,
        } = progress.clone();
        let entry = |state| Entry {
            state,
            ..Entry::default()
        };
        let exercises = exercises.into_iter().map(|(id, own)| (id, entry(own)));
        let tallies = history.iter().map(|(id, own)| (id.clone(), own.tally()));
        let mastery = tallies.collect();
        history.retain(|_, own| own.has_names());
        File {
            format: FORMAT,
            rules: edition,
            student,
            exercises: exercises.collect(),
            mastery,
            history,
            skills,
            fresh,
        }
    }
}

impl From<File> for Progress {
    fn from(file: File) -> Progress {
        let counted = (file.mastery.into_iter()).map(|(rule, tally)| (rule, tally.into()));
        let mut progress = Progress {
            edition: file.rules,
            student: file.student,
            exercises: BTreeMap::new(),
            history: counted.chain(file.history).collect(),
            skills: file.skills,
            fresh: file.fresh,
        };
        progress.count_first_pages(&file.exercises);
        for (id, entry) in file.exercises {
            let mut state = entry.state;
            state.done |= entry.solved;
            // What those pages showed as solved unaided stays so.
            state.helped |= entry.tried && !state.done;
            progress.exercises.insert(id, state);
        }
        progress
    }
}

impl Progress {
    /// Works out the mastery that the first pages would have counted, in the order of the course.
    fn count_first_pages(&mut self, entries: &BTreeMap<String, Entry>) {
        for own in built_in() {
            if let Some(entry) = entries.get(&own.id).filter(|entry| entry.solved)
                && let Some(exercise) = own.exercise()
            {
                let attempt = Attempt::new(Some(&own), &exercise);
                if entry.state.helped {
                    self.help(&attempt);
                }
                self.finish(&attempt);
            }
        }
    }
}
