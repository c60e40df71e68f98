//! Crosstables and PGN, wherever a tournament is taken.

use crate::common::{run, snapshot};

const FOLDER: &str = "tests/data/formats/published";
const CROSSTABLE: &str = "tests/data/formats/published/chess-results-crosstable.csv";
const PGN: &str = "tests/data/formats/published/event.pgn";

#[test]
fn a_crosstable_is_paired_and_ranked() {
    let pair = [
        "pair",
        CROSSTABLE,
        "--total-rounds",
        "3",
        "--format",
        "javafo",
    ];
    assert_eq!(run(&pair).exits(0).stdout, "3\n3 2\n1 5\n6 4\n");
    let standings = run(&["standings", CROSSTABLE]).exits(0).stdout;
    assert!(standings.find("Corso").unwrap() < standings.find("Arden").unwrap());
}

#[test]
fn what_was_inferred_is_said_in_either_language() {
    for language in ["en", "fa"] {
        let output = run(&["check", PGN, "--lang", language]).exits(0);
        snapshot(&format!("formats-pgn-{language}"), &output.stderr);
    }
}

#[test]
fn of_a_folders_spreadsheets_only_the_crosstables_are_checked() {
    let output = run(&["check", FOLDER]);
    let said = output.stdout;
    assert!(said.contains("crosstable.csv") && said.contains("event.pgn"));
    assert!(!said.contains("start-list.csv"), "{said}");
}
