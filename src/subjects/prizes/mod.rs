//! Prize money among tied players. FIDE prescribes no system, so the event announces one.

mod command;
mod explain;
mod question;
mod solve;

use include_dir::{Dir, include_dir};

use crate::subject::{Calculated, Clause, LessonPlan, Syllabus};
use question::AMOUNTS;
use solve::{EQUAL, HORT, LIMIT, MINIMUM, PLACE};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/subjects/prizes/course");
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/subjects/prizes/examples");

pub(super) static PRIZES: Calculated = Calculated {
    key: "prizes",
    kinds: &[&AMOUNTS],
    clauses: &[
        Clause::new(HORT, &[&AMOUNTS]),
        Clause::new(EQUAL, &[&AMOUNTS]),
        Clause::new(PLACE, &[]),
        Clause::new(LIMIT, &[&AMOUNTS]),
        Clause::new(MINIMUM, &[&AMOUNTS]),
    ],
    mistakes: &solve::MISTAKES,
    syllabus: Syllabus {
        files: &FILES,
        examples: &EXAMPLES,
        lessons: &[
            LessonPlan {
                id: "sharing-prizes",
                teaches: &["hort-system", "equal-shares"],
                steps: 4,
                exercises: &["equal-shares", "hort-system"],
            },
            LessonPlan {
                id: "least-prize",
                teaches: &["least-prize", "prize-limit"],
                steps: 3,
                exercises: &["hort-with-a-minimum", "only-the-first-places"],
            },
        ],
    },
    read: question::read,
    schema: question::schema,
    invent: question::invent,
    command: command::COMMAND,
    pairing: None,
};
