//! Whether a time control is blitz, rapid or standard, and whether its games are rated.

mod command;
mod question;
mod solve;

use include_dir::{Dir, include_dir};

use crate::subject::{Calculated, Clause, LessonPlan, Syllabus};
use question::RATE;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/subjects/time_controls/course");
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/subjects/time_controls/examples");

pub(super) static TIME_CONTROLS: Calculated = Calculated {
    key: "time-controls",
    kinds: &[&RATE],
    clauses: &[
        Clause::new(solve::RAPID, &[&RATE]),
        Clause::new(solve::BLITZ, &[&RATE]),
        Clause::new(solve::RATED_TIME, &[&RATE]),
    ],
    mistakes: &solve::MISTAKES,
    syllabus: Syllabus {
        files: &FILES,
        examples: &EXAMPLES,
        lessons: &[LessonPlan {
            id: "rate-of-play",
            teaches: &["rapid-game", "blitz-game", "rated-time"],
            steps: 5,
            exercises: &[
                "on-the-hour",
                "blitz-or-rapid",
                "long-enough",
                "two-periods",
            ],
        }],
    },
    read: question::read,
    schema: question::schema,
    invent: question::invent,
    command: command::COMMAND,
    pairing: None,
};
