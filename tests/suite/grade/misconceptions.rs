//! A misconception is named when the answer is exactly what it gives, and only then.

use super::{graded, nine_players};
use crate::common::{Scratch, run};

fn named(file: &str, answer: &str, options: &[&str]) -> Vec<String> {
    let json = graded(file, answer, options);
    assert_eq!(json["correct"], false);
    let findings = json["findings"].as_array().unwrap().iter();
    let all = findings.filter_map(|found| found["misconceptions"].as_array());
    all.flatten()
        .map(|name| name.as_str().unwrap().to_owned())
        .collect()
}

/// What is named when the answer to `real` is the right pairing of `believed`.
fn believing(real: &str, believed: &str) -> Vec<String> {
    let scratch = Scratch::new();
    let believed = scratch.write("believed.yaml", believed);
    let answer = run(&["pair", &believed, "--format", "javafo"])
        .exits(0)
        .stdout;
    named(&scratch.write("real.yaml", real), &answer, &[])
}

fn eight(rounds: &str) -> String {
    format!("rules: 2026\ntotal_rounds: 5\ninitial_colour: white\nplayers: 8\nrounds: [{rounds}]")
}

#[test]
fn skipping_the_colour_histories() {
    assert_eq!(
        named(&nine_players(), "5-2 7-8 9-4 3-6 1", &[]),
        ["alternation_skipped"]
    );
    assert_eq!(named(&nine_players(), "2-5 8-7 9-4 3-6 1", &[]), [""; 0]);
}

#[test]
fn the_initial_colour() {
    let real = eight("");
    assert_eq!(
        believing(&real, &real.replace("white", "black")),
        ["initial_colour_reversed"]
    );
    let scratch = Scratch::new();
    let file = scratch.write(
        "absent.yaml",
        eight("[1-5 1-0, 6-3 0-1, 4-7 1-0, 8 bye, 2 absent]"),
    );
    assert_eq!(
        named(&file, "1-5 3-6 7-4 8", &["--round", "1"]),
        ["absentees_counted"]
    );
}

#[test]
fn a_forfeit_taken_for_a_game() {
    let real = eight("[1-5 +/-, 6-2 0-1, 3-7 1-0, 8-4 -/+]");
    let names = believing(&real, &real.replace("+/-", "1-0").replace("-/+", "0-1"));
    assert!(names.contains(&"forfeit_as_colour".into()), "{names:?}");

    let real = eight("[1-5 -/-, 6-2 1/2, 3-7 1/2, 8-4 1/2]");
    assert_eq!(
        believing(&real, &format!("{real}\nprohibited: [[1, 5]]")),
        ["forfeit_as_game"]
    );
}

#[test]
fn an_exchange_out_of_turn() {
    let scratch = Scratch::new();
    let file = scratch.write("first.yaml", eight(""));
    assert_eq!(named(&file, "1-4 6-2 3-7 5-8", &[]), ["exchange_order"]);
    // The same exchange, but not its first transposition.
    assert_eq!(named(&file, "1-6 4-2 3-7 5-8", &[]), [""; 0]);
}

#[test]
fn a_forgotten_float() {
    let file = "tests/data/corpus/2017/plain-p12-s12186.trf";
    assert_eq!(
        named(file, "1-4 5-6 2-3 10-9 7-8 11-12", &["--round", "6"]),
        ["float_forgotten"]
    );
}

#[test]
fn the_forgotten_downfloat_of_the_bye() {
    // 5 had the bye, so 2 should float in place of 5, the lowest of the three on one point.
    let scratch = Scratch::new();
    let real = "rules: 2017\ntotal_rounds: 4\nplayers: 5\nrounds: [[1-3 1-0, 4-2 0-1, 5 bye]]";
    let file = scratch.write("five.yaml", real);
    let names = named(&file, "2-1 3-5 4", &[]);
    assert_eq!(names, ["bye_float_forgotten"]);
}

#[test]
fn the_other_edition() {
    let mut differing = 0;
    for file in crate::engine::corpus::files(&crate::engine::corpus::kept())
        .iter()
        .take(12)
    {
        let file = file.to_str().unwrap();
        let json = run(&["check", file, "--rules", "2026", "--format", "json"]).json();
        let rounds = json["files"][0]["rounds"].as_array().unwrap().iter();
        for round in rounds.filter(|round| round["status"] == "differs") {
            let names = round["findings"][0]["misconceptions"].as_array().unwrap();
            assert!(names.contains(&"other_edition".into()), "{file}: {round}");
            differing += 1;
        }
    }
    assert!(differing > 0);
}
