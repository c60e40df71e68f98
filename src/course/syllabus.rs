//! The lessons of each subject's course, in order, and the exercise files behind them.

use crate::document::{Message, Text, code, msg};
use crate::exercise::{Exercise, read_exercise};
use crate::formats::Options;
use crate::subject::{Syllabus, Topic};
use crate::subjects::SubjectId;
use crate::tournament::Edition;

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub id: &'static str,
    /// Counted from 1.
    pub number: usize,
    /// Whether it is the first after an opening.
    follows_opening: bool,
    pub edition: Edition,
    pub entries: Vec<BuiltIn>,
}

/// An exercise of the course. Its file is read only when [`BuiltIn::exercise`] is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BuiltIn {
    pub id: String,
    pub subject: SubjectId,
    pub edition: Edition,
    /// Whether it is a round of the example tournaments, with which the course opens.
    pub is_opening: bool,
    name: &'static str,
    pub source: &'static [u8],
}

/// A subject's opening lessons, and then those of one edition.
pub(crate) fn lessons(subject: SubjectId, edition: Edition) -> Vec<Lesson> {
    let Syllabus {
        files,
        opening: (opening, first_edition),
        lessons,
    } = *subject.syllabus();
    let lesson = |(&(id, names), number): (&(&'static str, &[&'static str]), usize)| {
        let is_opening = number <= opening.len();
        let edition = if is_opening { first_edition } else { edition };
        let entry = |&name: &&'static str| {
            let id = match is_opening || !subject.has_editions() {
                true => name.to_owned(),
                false => format!("{name}-{edition}"),
            };
            let source = files.get_file(format!("{id}.yaml"))?.contents();
            Some(BuiltIn {
                id,
                subject,
                edition,
                is_opening,
                name,
                source,
            })
        };
        let entries = names.iter().filter_map(entry).collect();
        let follows_opening = number > 1 && number == opening.len() + 1;
        Lesson {
            id,
            number,
            follows_opening,
            edition,
            entries,
        }
    };
    opening.iter().chain(lessons).zip(1..).map(lesson).collect()
}

/// Every exercise of each subject once: the opening, the default edition's, and then the other's.
pub(crate) fn built_in() -> impl Iterator<Item = BuiltIn> {
    SubjectId::ALL.into_iter().flat_map(|subject| {
        let of = |edition| {
            lessons(subject, edition)
                .into_iter()
                .flat_map(|lesson| lesson.entries)
        };
        let usual = Edition::default();
        of(usual)
            .chain(of(usual.other()).filter(move |own| !own.is_opening && subject.has_editions()))
    })
}

impl Lesson {
    /// "Lesson 5: Who has White".
    pub fn title(&self) -> Message {
        let name = msg!(format!("course-lesson-{}", self.id));
        msg!("course-numbered-lesson", number = self.number, name)
    }

    /// Its paragraphs. The first lesson after the opening says what becomes of the 2017 numbers.
    pub fn introduction(&self) -> Vec<Text> {
        let edition = self.edition;
        let change = self.follows_opening.then(|| {
            let command = format!("swisstrace practice --rules {}", edition.other());
            msg!(
                "course-after-opening",
                edition,
                command = Text::Code(command)
            )
        });
        let own = msg!(format!("course-introduction-{}", self.id), edition);
        change.into_iter().chain([own]).map(Text::from).collect()
    }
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

    /// What a newcomer must know to pair a round of the opening.
    pub fn briefing(&self) -> Option<Message> {
        (self.is_opening).then(|| msg!(format!("course-briefing-{}", self.name)))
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
