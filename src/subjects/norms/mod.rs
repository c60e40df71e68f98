//! Norms for the titles GM, IM, WGM and WIM (B.01, from January 2024).

mod command;
mod explain;
mod figures;
mod invent;
mod questions;
mod rules;
mod solve;
mod visitors;

use include_dir::{Dir, include_dir};

use crate::subject::{Calculated, LessonPlan, Stated, Syllabus, read_scorecard, scorecard_schema};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/subjects/norms/course");
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/subjects/norms/examples");

pub(super) static NORMS: Calculated = Calculated {
    key: "norms",
    kinds: &[&questions::NORM, &questions::LAST_ROUND],
    clauses: &questions::CLAUSES,
    mistakes: &rules::MISTAKES,
    syllabus: Syllabus {
        files: &FILES,
        examples: &EXAMPLES,
        lessons: &LESSONS,
    },
    read: |bytes, envelope| {
        read_scorecard(bytes, envelope, visitors::scorecards, |card| {
            Stated::new(questions::NormCard(card))
        })
    },
    schema: scorecard_schema,
    invent: invent::invent,
    command: command::COMMAND,
    pairing: None,
};

static LESSONS: [LessonPlan; 3] = [
    LessonPlan {
        id: "norm",
        teaches: &[
            "norm-performance",
            "norm-counted-games",
            "norm-federations",
            "norm-one-federation",
            "norm-titles",
            "norm-average",
        ],
        steps: 6,
        exercises: &["a-first-norm", "count-the-titles", "count-the-federations"],
    },
    LessonPlan {
        id: "rating-floor",
        teaches: &["rating-floor", "norm-counted-games"],
        steps: 4,
        exercises: &["a-low-opponent", "a-forfeit-on-the-card", "the-last-round"],
    },
    LessonPlan {
        id: "ignored-games",
        teaches: &["norm-games"],
        steps: 4,
        exercises: &["ignore-a-win", "a-long-event"],
    },
];
