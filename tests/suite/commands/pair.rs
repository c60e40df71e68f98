//! `swisstrace pair`.

use serde_json::json;

use crate::common::{Output, Scratch, example, run, snapshot};

fn pair(tournament: &str, options: &[&str]) -> Output {
    let scratch = Scratch::new();
    scratch.write("event.yaml", tournament);
    scratch.run(&[&["pair", "event.yaml"], options].concat())
}

#[test]
fn text_names_the_round_and_the_edition() {
    let file = example("nine-players.yaml");
    for language in ["en", "fa"] {
        let text = run(&["pair", &file, "--lang", language]).exits(0).stdout;
        snapshot(&format!("pair-nine-players-{language}"), &text);
    }
}

#[test]
fn text_has_the_names_where_there_are_any() {
    let tournament = "
total_rounds: 3
players:
  - {name: Ada, rating: 2100}
  - {name: Bijan, rating: 2200}
  - {name: Cleo, rating: 1900}
";
    snapshot("pair-names", &pair(tournament, &[]).exits(0).stdout);
}

#[test]
fn javafo_counts_the_bye_as_a_pair() {
    let file = example("nine-players.yaml");
    let output = run(&["pair", &file, "--round", "3", "--format", "javafo"]).exits(0);
    assert_eq!(output.stdout, "5\n7 2\n8 5\n9 6\n1 4\n3 0\n");
}

#[test]
fn json_has_the_promised_fields() {
    let file = example("eight-players.yaml");
    let output = run(&["pair", &file, "--rules", "2026", "--format", "json"]).exits(0);
    let boards = [(1, 2), (3, 5), (6, 4), (8, 7)].map(|(w, b)| json!({"white": w, "black": b}));
    let expected = json!({"format": 1, "rules": 2026, "round": 3, "boards": boards, "bye": null});
    assert_eq!(output.json(), expected);
}

#[test]
fn a_round_that_cannot_be_paired_is_exit_3_with_the_reason() {
    let dead_ends = [
        (
            "all-have-met",
            "players: 3
rounds: [[1-2 1-0, 3 bye], [3-1 0-1, 2 bye], [2-3 1-0, 1 bye]]",
        ),
        (
            "two-odd-groups",
            "players: 6
rounds:
  - [1-4 1-0, 2-5 1-0, 3-6 1-0]
  - [5-1 1-0, 6-2 1-0, 4-3 1-0]
  - [1-6 1-0, 2-4 1-0, 3-5 1-0]",
        ),
        (
            "one-colour",
            "players: 4
rounds: [[1-3 1-0, 2-4 1-0], [1-4 1-0, 2-3 1-0]]",
        ),
        (
            "one-opponent",
            "players: 4
rounds:
  - [2-3 1-0, 1 absent, 4 absent]
  - [3-4 1-0, 1 absent, 2 absent]
  - [4-2 1-0, 1 absent, 3 absent]",
        ),
        (
            "one-bye",
            "players: 3
rounds: [[1-2 1-0, 3 absent], [3-1 0-1, 2 absent], [2-3 1-0, 1 absent]]",
        ),
        (
            "one-opponent-and-one-bye",
            "players: 5
rounds:
  - [2-3 1-0, 4-5 1-0, 1 absent]
  - [5-2 1-0, 3-4 1-0, 1 absent]
  - [2-4 1-0, 5-3 1-0, 1 absent]",
        ),
    ];
    for (name, history) in dead_ends {
        let output = pair(&format!("total_rounds: 7\n{history}\n"), &[]).exits(3);
        assert_eq!(output.stdout, "");
        snapshot(&format!("pair-unpairable-{name}"), &output.stderr);
    }
}
