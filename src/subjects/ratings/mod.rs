//! The change of a rating, and the first rating of a new player (B.02, from March 2024).

mod command;
mod explain;
mod invent;
mod questions;
mod rules;
mod solve;

use include_dir::{Dir, include_dir};

use crate::subject::{Calculated, LessonPlan, Stated, Syllabus, read_scorecard, scorecard_schema};
use crate::tournament::Tournament;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/subjects/ratings/course");
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/subjects/ratings/examples");

pub(super) static RATINGS: Calculated = Calculated {
    key: "ratings",
    kinds: &[
        &questions::CHANGE,
        &questions::NEW_RATING,
        &questions::COEFFICIENT,
        &questions::INITIAL,
    ],
    clauses: &questions::CLAUSES,
    mistakes: &rules::MISTAKES,
    syllabus: Syllabus {
        files: &FILES,
        examples: &EXAMPLES,
        lessons: &LESSONS,
    },
    read: |bytes, envelope| {
        read_scorecard(bytes, envelope, Tournament::scorecards, |card| {
            Stated::new(questions::RatedCard(card))
        })
    },
    schema: scorecard_schema,
    invent: invent::invent,
    command: command::COMMAND,
    pairing: None,
};

static LESSONS: [LessonPlan; 4] = [
    LessonPlan {
        id: "rating-change",
        teaches: &[
            "rating-change",
            "rated-games",
            "expected-score",
            "rating-rounding",
        ],
        steps: 5,
        exercises: &["a-first-change", "games-that-count", "a-new-rating"],
    },
    LessonPlan {
        id: "four-hundred",
        teaches: &["four-hundred", "rapid-ratings"],
        steps: 3,
        exercises: &["wide-gaps", "at-the-top", "a-rapid-event"],
    },
    LessonPlan {
        id: "k-factor",
        teaches: &["k-factor"],
        steps: 4,
        exercises: &["which-k", "a-busy-month", "change-and-k"],
    },
    LessonPlan {
        id: "initial-rating",
        teaches: &["added-draws", "initial-rating", "five-games"],
        steps: 5,
        exercises: &["a-first-rating", "a-strong-newcomer", "enough-games"],
    },
];
