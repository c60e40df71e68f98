//! Which warnings call for a person to look at an answer.

use super::{EXERCISE, graded, nine_players};
use crate::common::Program;

/// One slip of colour, so that marks are lost.
const BOARDS: &str = "5-2\n7-8\n9-4\n3-6\n1 bye";

/// Whether the answer, which must be read with a warning, needs review.
#[track_caller]
fn needs_review(file: &str, answer: &str) -> bool {
    let program = Program::new(&["grade", file, "-", "--format", "json"]);
    let output = program.stdin(answer).run().exits(1);
    assert_ne!(output.stderr, "", "{answer}");
    output.json()["needs_review"] == true
}

#[test]
fn a_warning_that_cannot_change_the_marks_calls_for_no_review() {
    for answer in [
        "Hello teacher,\n%",
        "%\nThanks, bye",
        "%\nI hope that this is what you wanted",
        "سلام استاد\n%\nبا تشکر",
        "[14:03, 25/12/2026] Omid: %",
        "From: omid@example.org\nDate: Fri, 25 Dec 2026 14:03\nSubject: round 5\n\n%",
        "%\nBest regards,\nOmid\n+98 912 345 6789",
        "%\n> Please pair the next round",
        "Based on round 4\n%",
        "Round 4 results\n%",
        "Hello teacher\npairings: [5-2, 7-8, 9-4, 3-6, 1 bye]",
    ] {
        assert!(
            !needs_review(&nine_players(), &answer.replace('%', BOARDS)),
            "{answer}"
        );
    }
    assert!(!needs_review(EXERCISE, "Hello teacher\n4: C.1"));
}

#[test]
fn a_warning_that_can_does() {
    for answer in [
        "%\nSorry, the second one is the other way about",
        "%\nSorry, I meant 8 to have it",
        "%\nThanks\nPS swap the colours of my leaders",
        "%\nببخشید، رنگ میز دوم برعکس است",
        "%\n# 8-7",
        "%\n> 5-2\n> 8-7",
        "%\n[14:05] reverse the second",
        "Subject: round 3\n%",
        "After round 2\n%",
        "Black first\n%",
    ] {
        assert!(
            needs_review(&nine_players(), &answer.replace('%', BOARDS)),
            "{answer}"
        );
    }
    assert!(needs_review(EXERCISE, "C.10\n3: 1-7 E.1"));
}

#[test]
fn the_results_of_a_round_are_not_its_pairing() {
    for (heading, round) in [
        ("Round 4 results", 5),
        ("Results of round 4:", 5),
        ("Round 4 final standings", 5),
        ("Standings (round 4)", 5),
        ("نتایج دور چهارم", 5),
        ("Subject: Round 4 results", 5),
        ("Round 4 results\nRound 5", 5),
        ("Round 2 results", 3),
        ("Round 4 is over", 5),
        ("Round 4 crosstable", 5),
        ("جدول دور ۴", 5),
        ("Standings before round 3", 3),
        // It has no results yet, so they are the student's own.
        ("Round 5 results", 5),
        ("Round 4 pairings and results", 4),
    ] {
        let json = graded(&nine_players(), &format!("{heading}\n{BOARDS}"), &[]);
        assert_eq!(json["round"], round, "{heading}");
    }
    let inline = graded(&nine_players(), "Round 4 results: 5-2 8-7 9-4 3-6 1", &[]);
    assert_eq!(inline["correct"], true);
}
