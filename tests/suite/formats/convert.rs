//! `swisstrace convert`, and the stored samples of format 1.

use std::collections::BTreeSet;
use std::fs;

use super::trf_cases::boards;
use crate::common::{Program, Scratch, example, root, run, snapshot};

const YAML: &str = "tests/data/format-1/tournament.yaml";
const TRF: &str = "tests/data/format-1/tournament.trf";

fn pairing(file: &str) -> String {
    boards(&run(&["pair", file, "--format", "javafo"]).exits(0))
}

#[test]
fn the_stored_samples_are_written_again_as_they_are_and_pair_alike() {
    let stored = |file| fs::read_to_string(root().join(file)).unwrap();
    assert_eq!(
        run(&["convert", YAML, "--to", "yaml"]).exits(0).stdout,
        stored(YAML)
    );
    // Records may come in any order.
    let lines = |text: &str| BTreeSet::from_iter(text.lines().map(str::to_owned));
    assert_eq!(
        lines(&run(&["convert", YAML]).exits(0).stdout),
        lines(&stored(TRF))
    );
    assert_eq!(pairing(TRF), pairing(YAML));
}

#[test]
fn a_round_is_cut_into_an_exercise() {
    let scratch = Scratch::new();
    let (trf, cut) = (scratch.path("nine.trf"), scratch.path("round-3.yaml"));
    run(&["convert", &example("nine-players.yaml"), "-o", &trf]).exits(0);
    run(&["convert", &trf, "--round", "3", "-o", &cut]).exits(0);
    let rounds = "rounds:
  - [1-5 0-1, 6-2 0-1, 3-7 0-1, 8-4 1-0, 9 bye]
  - [2-8 1-0, 5-9 1-0, 7-1 1-0, 4-3 1-0, 6 bye]
";
    assert!(scratch.read("round-3.yaml").ends_with(rounds));
    assert_eq!(pairing(&cut), "7-2 8-5 9-6 1-4 3");
    run(&["convert", &trf, "--round", "6"]).exits(2);
}

#[test]
fn a_list_of_players_becomes_a_ranked_tournament() {
    let output = run(&[
        "convert",
        "tests/data/formats/players.csv",
        "--total-rounds",
        "5",
    ])
    .exits(0);
    snapshot("formats-players", &output.stdout);
}

#[test]
fn what_an_exercise_loses_is_named() {
    let exercise = run(&["convert", "tests/data/format-1/exercise.yaml"]).exits(0);
    assert!(exercise.stderr.starts_with("Warning:"), "{exercise:?}");
    assert!(exercise.stderr.contains("questions"), "{exercise:?}");
    assert_eq!(run(&["convert", YAML]).exits(0).stderr, "");
}

#[test]
fn an_input_is_never_written_over() {
    let scratch = Scratch::new();
    scratch.write("open.yaml", "players: 4");
    scratch
        .run(&["convert", "open.yaml", "-o", "./open.yaml"])
        .exits(2);
    assert_eq!(scratch.read("open.yaml"), "players: 4");
}

#[test]
fn a_dash_reads_standard_input() {
    let program = Program::new(&["pair", "-", "--format", "javafo"]);
    let output = program.stdin("players: 4\ntotal_rounds: 3").run().exits(0);
    assert_eq!(boards(&output), "1-3 4-2");
}

#[test]
fn a_missing_total_is_inferred_only_for_a_recorded_round() {
    let file = "tests/data/formats/trf-cases/no-round-count.trf";
    let recorded = run(&["pair", file, "--round", "1"]).exits(0);
    assert!(recorded.stderr.starts_with("Warning:"), "{recorded:?}");
    run(&["pair", file, "--round", "2"]).exits(2);
    assert_eq!(
        run(&["pair", file, "--total-rounds", "۵"]).exits(0).stderr,
        ""
    );
}

#[test]
fn each_shell_gets_a_script_that_knows_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(
            run(&["completions", shell])
                .exits(0)
                .stdout
                .contains("total-rounds")
        );
    }
}
