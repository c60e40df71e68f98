//! What a user reads about a faulty file.

use crate::common::{Scratch, snapshot};

const FAULTY: &str = "title: Spring Open
rules: 2020
total_rouns: 5
players: 7
rounds:
  - [1-4 1-0, 5-2 0-1, 3-6 1-0]
  - [7-1 0-1, 2-3 1-, 4-9 0-1, 6 bye]
";

#[test]
fn all_faults_are_shown_at_once_in_either_language() {
    let scratch = Scratch::new();
    scratch.write("open.yaml", FAULTY);
    for language in ["en", "fa"] {
        let output = scratch
            .run(&["pair", "open.yaml", "--lang", language])
            .exits(2);
        assert_eq!(output.stdout, "");
        snapshot(&format!("formats-faults-{language}"), &output.stderr);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named_with_the_reason() {
    let scratch = Scratch::new();
    scratch.write("open.yaml.txt", "players: 4");
    scratch.write("folder/empty.trf", "");
    scratch.write("players.xlsx", b"PK\x03\x04\x14\0");
    let files = [
        "open.yaml",
        "nothing.trf",
        "folder",
        "folder/empty.trf",
        "players.xlsx",
    ];
    let said = files.map(|file| scratch.run(&["pair", file]).exits(2).stderr);
    snapshot("formats-unreadable", &said.concat());
}

#[test]
fn a_file_cannot_send_control_codes_to_the_terminal() {
    let scratch = Scratch::new();
    scratch.write(
        "bad.yaml",
        "players: 4\n\u{1b}]0;x\u{7}key: \"\\e[2J\"\nrules: \u{9b}2J",
    );
    let said = scratch.run(&["pair", "bad.yaml"]).exits(2).stderr;
    assert!(
        !said.contains(|c: char| c.is_control() && c != '\n'),
        "{said:?}"
    );
}

#[test]
fn a_row_of_numbers_is_not_marked_as_byes() {
    let scratch = Scratch::new();
    scratch.write("four.yaml", "total_rounds: 3\nplayers: 4");
    scratch.write("answer.yaml", "answers:\n  1: [1, 3, 4, 2]");
    let output = scratch.run(&["grade", "four.yaml", "answer.yaml"]).exits(2);
    assert!(output.stderr.contains("does not show who plays whom"));
}
