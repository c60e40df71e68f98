//! The lessons of the course, in order, and the exercise files behind them.
//!
//! An exercise's id is the name of its file in `exercises/course`. After the opening, that is its
//! subject and its edition, as in `rematch-2026`. An edition with no such file goes without.

use include_dir::{Dir, include_dir};

use crate::document::{Message, Text, msg};
use crate::exercise::{Exercise, read_exercise};
use crate::formats::Options;
use crate::tournament::Edition;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises/course");

/// The edition of the opening lessons, which everyone takes.
const OPENING_EDITION: Edition = Edition::Dutch2017;

/// A lesson's name, and the subjects of its exercises.
type Plan = (&'static str, &'static [&'static str]);

const OPENING: &[Plan] = &[
    (
        "eight-players",
        &["first-round", "colour-preferences", "mild-preferences"],
    ),
    (
        "seven-players",
        &["first-bye", "no-preference", "same-colour-wanted"],
    ),
    (
        "nine-players",
        &[
            "odd-field",
            "moving-down",
            "floating-twice",
            "met-before",
            "no-perfect-candidate",
        ],
    ),
];

const RULE_BY_RULE: &[Plan] = &[
    ("groundwork", &["pairing-cards", "subgroups", "bye"]),
    (
        "colours",
        &[
            "initial-colour",
            "both-preferences",
            "stronger-preference",
            "higher-ranked-preference",
            "alternate-colours",
            "colours-spot-the-error",
        ],
    ),
    (
        "absolute-criteria",
        &[
            "rematch",
            "second-bye",
            "same-absolute-preference",
            "prohibited-pair",
            "absolute-criteria-why-not",
        ],
    ),
    (
        "search",
        &[
            "denied-preference",
            "transposition",
            "exchange",
            "denied-strong-preference",
            "best-candidate",
            "search-spot-the-error",
        ],
    ),
    (
        "moving-down",
        &[
            "remainder",
            "most-pairs",
            "limbo",
            "pairing-score-difference",
            "downfloater-scores",
            "moved-down-choice",
            "board-order",
            "look-ahead",
            "moving-down-why-not",
        ],
    ),
    (
        "floats",
        &[
            "unplayed-rounds",
            "repeated-downfloat",
            "repeated-upfloat",
            "earlier-downfloat",
            "earlier-upfloat",
            "floats-why-not",
        ],
    ),
    (
        "completion",
        &[
            "penultimate-bracket",
            "completion",
            "collapsed-bracket",
            "bye-score",
            "bye-unplayed-games",
        ],
    ),
    (
        "topscorers",
        &["topscorer-colour-difference", "topscorer-colour-run"],
    ),
    (
        "score-differences",
        &[
            "repeated-downfloat-gap",
            "repeated-upfloat-gap",
            "earlier-downfloat-gap",
            "earlier-upfloat-gap",
            "all-rules-spot-the-error",
        ],
    ),
];

#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub id: &'static str,
    /// Counted from 1.
    pub number: usize,
    pub edition: Edition,
    pub entries: Vec<Entry>,
}

/// An exercise of the course. Its file is read only when [`Entry::exercise`] is called.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub id: String,
    pub edition: Edition,
    /// Whether it is a round of the example tournaments, with which the course opens.
    pub is_opening: bool,
    subject: &'static str,
    pub source: &'static [u8],
}

/// The opening lessons, and then those of one edition.
pub(crate) fn lessons(edition: Edition) -> Vec<Lesson> {
    let opening = OPENING.iter().map(|plan| (plan, OPENING_EDITION, true));
    let rest = RULE_BY_RULE.iter().map(|plan| (plan, edition, false));
    let lesson = |((&(id, subjects), edition, is_opening), number): ((&Plan, _, _), _)| {
        let entry = |subject| Entry::new(subject, edition, is_opening);
        let entries = subjects.iter().copied().filter_map(entry).collect();
        Lesson {
            id,
            number,
            edition,
            entries,
        }
    };
    opening.chain(rest).zip(1..).map(lesson).collect()
}

/// Every exercise once: the opening, the default edition's, and then the other's.
pub(crate) fn entries() -> impl Iterator<Item = Entry> {
    let of = |edition| {
        lessons(edition)
            .into_iter()
            .flat_map(|lesson| lesson.entries)
    };
    let usual = Edition::default();
    of(usual).chain(of(usual.other()).filter(|entry| !entry.is_opening))
}

impl Lesson {
    /// "Lesson 5: Who has White".
    pub fn title(&self) -> Message {
        let name = msg!(format!("course-lesson-{}", self.id));
        msg!("course-numbered-lesson", number = self.number, name = name)
    }

    /// Its paragraphs. The first lesson after the opening says what becomes of the 2017 numbers.
    pub fn introduction(&self) -> Vec<Text> {
        let edition = self.edition;
        let follows_opening = self.number == OPENING.len() + 1;
        let change = follows_opening.then(|| {
            let command = format!("swisstrace practice --rules {}", edition.other());
            msg!(
                "course-after-opening",
                edition = edition,
                command = Text::Code(command)
            )
        });
        let own = msg!(
            format!("course-introduction-{}", self.id),
            edition = edition
        );
        change.into_iter().chain([own]).map(Text::from).collect()
    }
}

impl Entry {
    fn new(subject: &'static str, edition: Edition, is_opening: bool) -> Option<Entry> {
        let id = match is_opening {
            true => subject.to_owned(),
            false => format!("{subject}-{edition}"),
        };
        let source = FILES.get_file(format!("{id}.yaml"))?.contents();
        Some(Entry {
            id,
            edition,
            is_opening,
            subject,
            source,
        })
    }

    /// The exercise with this id, in any letter case.
    pub fn find(id: &str) -> Option<Entry> {
        entries().find(|entry| entry.id.eq_ignore_ascii_case(id))
    }

    /// Asks after the ids that a mistyped or shortened one most likely means, or else points to the list.
    pub fn suggestion(typed: &str) -> Message {
        const MOST: usize = 4;
        let typed: String = typed.to_lowercase().chars().take(80).collect();
        let distance = |entry: &Entry| {
            let to = |name| strsim::damerau_levenshtein(name, &typed);
            let is_part = typed.len() > 3 && entry.id.contains(&typed);
            (to(&entry.id).min(to(entry.subject))).min(if is_part { 2 } else { usize::MAX })
        };
        let mut near: Vec<(usize, String)> = entries().map(|e| (distance(&e), e.id)).collect();
        let least = near.iter().map(|found| found.0).min().unwrap_or_default();
        near.retain(|found| found.0 == least && least <= typed.len().div_ceil(4));
        let ids = near.into_iter().map(|found| Text::Code(found.1));
        let ids: Vec<Text> = ids.take(MOST).collect();
        match ids.is_empty() {
            true => msg!(
                "course-no-exercise-fix",
                command = Text::Code("swisstrace list".into())
            ),
            false => msg!("course-did-you-mean", ids = Text::Or(ids)),
        }
    }

    pub fn title(&self) -> Message {
        msg!(format!("course-title-{}", self.subject))
    }

    /// What a newcomer must know to pair a round of the opening.
    pub fn briefing(&self) -> Option<Message> {
        (self.is_opening).then(|| msg!(format!("course-briefing-{}", self.subject)))
    }

    /// `None` would be a fault in the built-in file, which the tests rule out.
    pub fn exercise(&self) -> Option<Exercise> {
        Some(read_exercise(self.source, Options::default()).ok()?.value)
    }
}
