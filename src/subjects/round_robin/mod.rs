//! Round robins (C.05): the Berger tables, Varma's groups, and withdrawals.

mod audit;
mod command;
mod explain;
mod guide;
mod meeting;
mod mistakes;
mod pair;
mod search;
mod setting;
mod table;
mod varma;
mod withdrawal;

use include_dir::{Dir, include_dir};

use crate::document::msg;
use crate::subject::{Calculated, Clause, LessonPlan, Syllabus};
pub(super) use audit::audit;
use table::BERGER;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/subjects/round_robin/course");
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/subjects/round_robin/examples");

pub(super) static ROUND_ROBIN: Calculated = Calculated {
    key: "round-robin",
    kinds: &[&pair::KIND, &meeting::KIND, &withdrawal::KIND, &varma::KIND],
    clauses: &[
        Clause {
            detail: Some(|| msg!("berger-detail")),
            ..Clause::new(BERGER, &[&pair::KIND, &meeting::KIND]).with_table(explain::example)
        },
        Clause::new(varma::VARMA, &[&varma::KIND]).with_table(varma::all_groups),
        Clause::new(withdrawal::WITHDRAWAL, &[&withdrawal::KIND]),
    ],
    mistakes: &mistakes::ALL,
    syllabus: Syllabus {
        files: &FILES,
        examples: &EXAMPLES,
        lessons: &LESSONS,
    },
    read: setting::read,
    schema: || schemars::json_schema!({ "required": ["players"] }),
    invent: search::invent,
    command: command::COMMAND,
    pairing: Some(search::for_boards),
};

static LESSONS: [LessonPlan; 4] = [
    LessonPlan {
        id: "berger",
        teaches: &[BERGER.slug],
        steps: 5,
        exercises: &["berger-even", "berger-odd", "berger-two-cycles"],
    },
    LessonPlan {
        id: "one-pair",
        teaches: &[BERGER.slug],
        steps: 4,
        exercises: &["when-they-meet", "meeting-the-last-number", "meeting-twice"],
    },
    LessonPlan {
        id: "varma",
        teaches: &["varma-groups"],
        steps: 3,
        exercises: &["varma-ten", "varma-fourteen"],
    },
    LessonPlan {
        id: "withdrawal",
        teaches: &["withdrawal"],
        steps: 3,
        exercises: &["an-early-withdrawal", "half-way-through"],
    },
];
