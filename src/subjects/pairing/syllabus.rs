//! The lessons on pairing, in order. No exercise needs a rule that a later lesson teaches.

use include_dir::{Dir, include_dir};

use crate::subject::{LessonPlan, Syllabus};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises/course");
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises/lessons");

pub(super) static SYLLABUS: Syllabus = Syllabus {
    files: &FILES,
    examples: &EXAMPLES,
    lessons: LESSONS,
};

const LESSONS: &[LessonPlan] = &[
    LessonPlan {
        id: "first-round",
        teaches: &[
            "candidate",
            "initial-ranking",
            "subgroups",
            "perfect-candidate",
            "initial-colour",
        ],
        steps: 4,
        exercises: &["first-round", "initial-colour"],
    },
    LessonPlan {
        id: "bye",
        teaches: &["bye"],
        steps: 4,
        exercises: &["first-bye", "odd-field"],
    },
    LessonPlan {
        id: "brackets",
        teaches: &["brackets", "rank", "colour-preference", "both-preferences"],
        steps: 6,
        exercises: &["subgroups", "pairing-cards", "bye", "mild-preferences"],
    },
    LessonPlan {
        id: "transposition",
        teaches: &[
            "transposition",
            "rematch",
            "denied-preference",
            "next-candidate",
            "homogeneous-alterations",
            "best-candidate",
        ],
        steps: 5,
        exercises: &[
            "colour-preferences",
            "prohibited-pair",
            "no-preference",
            "denied-preference",
            "transposition",
        ],
    },
    LessonPlan {
        id: "moving-down",
        teaches: &[
            "remainder",
            "round-pairing",
            "bracket-parameters",
            "heterogeneous-alterations",
        ],
        steps: 5,
        exercises: &["moving-down", "both-preferences", "met-before"],
    },
    LessonPlan {
        id: "colours",
        teaches: &[
            "alternate-colours",
            "stronger-preference",
            "higher-ranked-preference",
        ],
        steps: 5,
        exercises: &[
            "same-colour-wanted",
            "higher-ranked-preference",
            "alternate-colours",
            "remainder",
            "rematch",
            "colours-spot-the-error",
        ],
    },
    LessonPlan {
        id: "limbo",
        teaches: &["Limbo", "most-pairs"],
        steps: 5,
        exercises: &["limbo", "most-pairs", "fewer-pairs"],
    },
    LessonPlan {
        id: "absolute-criteria",
        teaches: &["same-absolute-preference", "second-bye"],
        steps: 4,
        exercises: &[
            "second-bye",
            "same-absolute-preference",
            "absolute-criteria-why-not",
        ],
    },
    LessonPlan {
        id: "exchange",
        teaches: &["exchange", "homogeneous-alterations"],
        steps: 5,
        exercises: &["exchange", "exchange-order", "search-spot-the-error"],
    },
    LessonPlan {
        id: "best-candidate",
        teaches: &["denied-strong-preference", "best-candidate"],
        steps: 5,
        exercises: &["best-candidate", "denied-strong-preference"],
    },
    LessonPlan {
        id: "who-moves-down",
        teaches: &[
            "pairing-score-difference",
            "downfloater-scores",
            "score-difference",
            "moved-down-choice",
        ],
        steps: 5,
        exercises: &[
            "limbo-by-score",
            "pairing-score-difference",
            "moved-down-choice",
            "no-perfect-candidate",
        ],
    },
    LessonPlan {
        id: "board-order",
        teaches: &["board-order"],
        steps: 4,
        exercises: &["board-order", "board-order-again"],
    },
    LessonPlan {
        id: "look-ahead",
        teaches: &["look-ahead"],
        steps: 4,
        exercises: &["look-ahead", "moving-down-why-not"],
    },
    LessonPlan {
        id: "floats",
        teaches: &["repeated-downfloat", "floats"],
        steps: 4,
        exercises: &["repeated-downfloat", "unplayed-rounds", "floating-twice"],
    },
    LessonPlan {
        id: "earlier-floats",
        teaches: &["repeated-upfloat", "earlier-downfloat", "earlier-upfloat"],
        steps: 5,
        exercises: &[
            "repeated-upfloat",
            "earlier-downfloat",
            "earlier-upfloat",
            "floats-why-not",
        ],
    },
    LessonPlan {
        id: "completion",
        teaches: &["completion", "PPB", "CLB"],
        steps: 5,
        exercises: &[
            "penultimate-bracket",
            "completion",
            // In 2026 these two can be solved only after a dead end is seen.
            "stronger-preference",
            "downfloater-scores",
            "completion-again",
            "collapsed-bracket",
        ],
    },
    LessonPlan {
        id: "bye-choice",
        teaches: &["bye-score", "bye-unplayed-games"],
        steps: 4,
        exercises: &["bye-score", "bye-unplayed-games"],
    },
    LessonPlan {
        id: "topscorers",
        teaches: &[
            "topscorer-colour-difference",
            "topscorer-colour-run",
            "topscorers",
        ],
        steps: 5,
        exercises: &["topscorer-colour-difference", "topscorer-colour-run"],
    },
    LessonPlan {
        id: "float-gaps",
        teaches: &[
            "repeated-upfloat-gap",
            "repeated-downfloat-gap",
            "earlier-downfloat-gap",
            "earlier-upfloat-gap",
        ],
        steps: 5,
        exercises: &[
            "repeated-downfloat-gap",
            "repeated-upfloat-gap",
            "earlier-downfloat-gap",
            "earlier-upfloat-gap",
            "all-rules-spot-the-error",
        ],
    },
];
