//! The lessons of each subject's course, in order, and the exercise files behind them.

use include_dir::Dir;

use super::lesson::Lesson;
use crate::document::{Message, Text, code, msg};
use crate::exercise::{Exercise, read_exercise};
use crate::formats::Options;
use crate::subject::{LessonPlan, Topic};
use crate::subjects::SubjectId;
use crate::tournament::Edition;

/// An exercise of the course. Its file is read only when [`BuiltIn::exercise`] is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BuiltIn {
    pub id: String,
    pub subject: SubjectId,
    pub edition: Edition,
    /// The id under which it counts in a student's progress. An exercise whose id has no edition
    /// lends it to its twin in the other edition, which is the same but for the articles.
    pub counts_as: String,
    name: &'static str,
    pub source: &'static [u8],
}

/// The id and the contents of the file that has this name in one edition.
pub(super) fn course_file(
    folder: &'static Dir<'static>,
    name: &str,
    subject: SubjectId,
    edition: Edition,
) -> Option<(String, &'static [u8])> {
    let own = subject
        .has_editions()
        .then(|| format!("{name}-{}", subject.year(edition)));
    let mut ids = own.into_iter().chain([name.to_owned()]);
    ids.find_map(|id| {
        Some((
            id.clone(),
            folder.get_file(format!("{id}.yaml"))?.contents(),
        ))
    })
}

pub(crate) fn lessons(subject: SubjectId, edition: Edition) -> Vec<Lesson> {
    let files = subject.syllabus().files;
    let entry = |&name: &&'static str| {
        let (id, source) = course_file(files, name, subject, edition)?;
        let is_shared = files.contains(format!("{name}.yaml"));
        Some(BuiltIn {
            counts_as: if is_shared { name.into() } else { id.clone() },
            id,
            subject,
            edition,
            name,
            source,
        })
    };
    let entries = |plan: &'static LessonPlan| {
        (
            plan,
            Vec::from_iter(plan.exercises.iter().filter_map(entry)),
        )
    };
    let plans = subject.syllabus().lessons.iter().map(entries);
    let lesson = |((plan, entries), number)| Lesson {
        plan,
        number,
        subject,
        edition,
        entries,
    };
    (plans.filter(|own| !own.1.is_empty()).zip(1..))
        .map(lesson)
        .collect()
}

/// Every exercise of each subject once: the default edition's, and then the other's.
pub(crate) fn built_in() -> impl Iterator<Item = BuiltIn> {
    SubjectId::ALL.into_iter().flat_map(|subject| {
        let usual = Edition::default();
        let editions = [usual]
            .into_iter()
            .chain(subject.has_editions().then(|| usual.other()));
        let lessons = editions.flat_map(move |edition| lessons(subject, edition));
        lessons.flat_map(|lesson| lesson.entries)
    })
}

impl BuiltIn {
    /// The exercise with this id, in any letter case.
    pub fn find(id: &str) -> Option<BuiltIn> {
        built_in().find(|entry| entry.id.eq_ignore_ascii_case(id))
    }

    /// Asks after the ids that a mistyped or shortened one most likely means, or else points to the list.
    pub fn suggestion(typed: &str) -> Message {
        const MOST: usize = 4;
        let typed: String = typed.to_lowercase().chars().take(80).collect();
        let distance = |entry: &BuiltIn| {
            let to = |name| strsim::damerau_levenshtein(name, &typed);
            let is_part = typed.len() > 3 && entry.id.contains(&typed);
            (to(&entry.id).min(to(entry.name))).min(if is_part { 2 } else { usize::MAX })
        };
        let mut near: Vec<(usize, String)> = built_in().map(|e| (distance(&e), e.id)).collect();
        let least = near.iter().map(|found| found.0).min().unwrap_or_default();
        near.retain(|found| found.0 == least && least <= typed.len().div_ceil(4));
        let ids = near.into_iter().map(|found| Text::Code(found.1));
        let ids: Vec<Text> = ids.take(MOST).collect();
        match ids.is_empty() {
            true => msg!("course-no-exercise-fix", command = code("swisstrace list")),
            false => msg!("course-did-you-mean", ids = Text::Or(ids)),
        }
    }

    pub fn title(&self) -> Message {
        msg!(format!("course-title-{}", self.name))
    }

    /// The lesson that has it, or its twin, in the course of this edition.
    pub fn lesson(&self, edition: Edition) -> Option<Lesson> {
        let mut all = lessons(self.subject, edition).into_iter();
        all.find(|own| own.entries.iter().any(|entry| entry.name == self.name))
    }

    /// The edition of the course in which it is met by someone who follows this one.
    pub fn course_edition(&self, followed: Edition) -> Edition {
        match self.id == self.name {
            true => followed,
            false => self.edition,
        }
    }

    /// The rule that it is about, unless naming that rule is the question.
    pub fn announced(&self) -> Option<Topic> {
        let exercise = self.exercise()?;
        let is_asked = exercise.questions.iter().any(|q| q.kind.asks_for_article());
        exercise.topic().filter(|_| !is_asked)
    }

    /// `None` would be a fault in the built-in file, which the tests rule out.
    pub fn exercise(&self) -> Option<Exercise> {
        Some(read_exercise(self.source, Options::default()).ok()?.value)
    }
}
