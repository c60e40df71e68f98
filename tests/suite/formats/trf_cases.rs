//! Small TRF files, each showing a fault that other programs have had.

use std::fs;

use crate::common::{Output, root, run};

const FOLDER: &str = "tests/data/formats/trf-cases";

/// How each refusal names the cause that the table gives for it.
const CAUSES: [(&str, &str); 10] = [
    ("no-legal-pairing", "ound 4"),
    (
        "extra-absence-column",
        "All 3 rounds announced in XXR or 142 have been played",
    ),
    (
        "tournament-finished",
        "rounds announced in XXR or 142 have been played",
    ),
    (
        "no-round-count",
        "The total number of rounds (XXR or 142) is missing",
    ),
    (
        "round-without-results",
        "In round 2, the game 4-1 has no result",
    ),
    (
        "colour-without-opponent",
        "Player 1, round 1: there is a colour without an opponent",
    ),
    (
        "long-name",
        "Player 3: the columns are shifted, because the name is longer than 33",
    ),
    ("both-players-win", "Round 1: players 1 and 5 both won"),
    ("one-sided-game", "Round 1: 1 names 5, but 5 names 2"),
    (
        "wrong-points",
        "Player 5: the points are 2.0, but the results give 0.0",
    ),
];

/// The pairing as `1-6 2-4 7`.
pub fn boards(output: &Output) -> String {
    let board = |line: &str| line.strip_suffix(" 0").unwrap_or(line).replace(' ', "-");
    output
        .stdout
        .lines()
        .skip(1)
        .map(board)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn every_case_gives_its_result() {
    let table = fs::read_to_string(root().join(FOLDER).join("cases.tsv")).unwrap();
    assert_eq!(table.lines().skip(1).count(), 38);
    for row in table.lines().skip(1) {
        let [name, rules, expected, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        for edition in ["2017", "2026"]
            .into_iter()
            .filter(|&edition| rules == "both" || rules == edition)
        {
            let file = format!("{FOLDER}/{name}.trf");
            let output = run(&["pair", &file, "--rules", edition, "--format", "javafo"]);
            let Some(refusal) = expected.strip_prefix("exit ") else {
                assert_eq!(boards(&output.exits(0)), expected, "{name}, {edition}");
                continue;
            };
            let output = output.exits(refusal[..1].parse().unwrap());
            let (_, cause) = CAUSES.iter().find(|(case, _)| *case == name).unwrap();
            let said = output
                .stderr
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ");
            assert!(said.contains(cause), "{name}: {said}");
        }
    }
}
