//! The lessons on tie-breaks.

use include_dir::{Dir, include_dir};

use crate::subject::{LessonPlan, Syllabus};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/subjects/tiebreaks/course");
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/subjects/tiebreaks/examples");

pub(super) static SYLLABUS: Syllabus = Syllabus {
    files: &FILES,
    examples: &EXAMPLES,
    lessons: &[
        LessonPlan {
            id: "own-results",
            teaches: &[
                "tiebreak-order",
                "wins",
                "games-won",
                "black-games",
                "black-wins",
                "progressive-scores",
                "rounds-elected",
            ],
            steps: 4,
            exercises: &[
                "count-wins",
                "progressive-scores",
                "rounds-elected",
                "rank-by-black-wins",
            ],
        },
        LessonPlan {
            id: "buchholz",
            teaches: &[
                "buchholz",
                "cut-one",
                "median-one",
                "fore-buchholz",
                "average-buchholz",
            ],
            steps: 4,
            exercises: &[
                "buchholz",
                "rank-by-buchholz",
                "median-buchholz",
                "fore-buchholz",
            ],
        },
        LessonPlan {
            id: "round-robin-ties",
            teaches: &["sonneborn-berger", "koya", "koya-limit"],
            steps: 4,
            exercises: &["sonneborn-berger", "koya", "rank-a-round-robin"],
        },
        LessonPlan {
            id: "direct-encounter",
            teaches: &[
                "direct-encounter",
                "all-met",
                "not-all-met",
                "encounter-forfeits",
            ],
            steps: 4,
            exercises: &[
                "all-have-met",
                "a-game-is-missing",
                "forfeit-in-the-group",
                "encounter-comes-second",
            ],
        },
        LessonPlan {
            id: "adjusted-score",
            teaches: &["adjusted-score", "unplayed-kinds"],
            steps: 4,
            exercises: &["opponent-withdrew", "opponent-came-back"],
        },
        LessonPlan {
            id: "dummy",
            teaches: &["dummy", "voluntary-cut"],
            steps: 4,
            exercises: &["dummy", "voluntary-cut", "error-in-a-cut", "rank-with-byes"],
        },
        LessonPlan {
            id: "rating-ties",
            teaches: &["average-rating", "performance", "cut-two"],
            steps: 4,
            exercises: &["average-rating", "performance"],
        },
    ],
};
