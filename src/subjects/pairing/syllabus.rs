//! The lessons on pairing, in order.

use include_dir::{Dir, include_dir};

use crate::subject::{Lessons, Syllabus};
use crate::tournament::Edition;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/exercises/course");

pub(super) static SYLLABUS: Syllabus = Syllabus {
    files: &FILES,
    opening: (OPENING, Edition::Dutch2017),
    lessons: RULE_BY_RULE,
};

const OPENING: Lessons = &[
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

const RULE_BY_RULE: Lessons = &[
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
            "fewer-pairs",
            "limbo",
            "pairing-score-difference",
            "downfloater-scores",
            "limbo-by-score",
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
