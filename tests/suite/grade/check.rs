//! Auditing played tournaments.

use super::nine_players;
use crate::common::{Scratch, run, shared, snapshot};
use crate::engine::corpus::{files, kept};

/// The rounds that are not correct, in the first file of a report.
fn faulted(args: &[&str]) -> Vec<u64> {
    let json = run(&[&["check", "--format", "json"], args].concat()).json();
    let rounds = json["files"][0]["rounds"].as_array().unwrap().iter();
    let wrong = rounds.filter(|round| round["correct"] == false);
    wrong
        .map(|round| round["round"].as_u64().unwrap())
        .collect()
}

fn nine() -> String {
    std::fs::read_to_string(nine_players()).unwrap()
}

#[test]
fn the_kept_corpus_is_correct_and_reported_in_order() {
    let json = run(&["check", kept().to_str().unwrap(), "--format", "json"])
        .exits(0)
        .json();
    let reported = json["files"].as_array().unwrap().iter();
    let reported: Vec<std::path::PathBuf> = reported
        .map(|f| f["file"].as_str().unwrap().into())
        .collect();
    // Numbers in names count by their value, so p8 comes before p10.
    let mut expected = files(&kept());
    expected.sort_by_cached_key(|file| {
        let name = file.to_str().unwrap().as_bytes();
        let runs = name.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        let piece = |run: &[u8]| match str::from_utf8(run).map(str::parse::<u64>) {
            Ok(Ok(number)) => (b'0', number),
            _ => (run[0], 0),
        };
        runs.map(piece).collect::<Vec<_>>()
    });
    assert_eq!(reported, expected);
}

#[test]
fn each_difference_has_its_reason() {
    let scratch = Scratch::new();
    let wrong = nine()
        .replace("[1-5 0-1", "[5-1 1-0")
        .replace("6-1 1-0, 4 bye", "1-4 1-0, 6 bye");
    scratch.write("wrong.yaml", wrong);
    for language in ["en", "fa"] {
        let output = scratch
            .run(&["check", "wrong.yaml", "--lang", language])
            .exits(1);
        snapshot(&format!("check-{language}"), &output.stdout);
    }
    assert_eq!(faulted(&[&scratch.path("wrong.yaml"), "--round", "1"]), [1]);
}

#[test]
fn the_order_of_the_boards_is_never_faulted() {
    let scratch = Scratch::new();
    let shuffled = nine().replace("1-5 0-1, 6-2 0-1", "6-2 0-1, 1-5 0-1");
    run(&["check", &scratch.write("shuffled.yaml", shuffled)]).exits(0);
}

#[test]
fn an_unreadable_file_does_not_stop_the_rest() {
    let scratch = Scratch::new();
    scratch.write("season/a.yaml", "players: many");
    scratch.write("season/b.yaml", nine());
    scratch.write("season/notes.pdf", "not a tournament");
    let output = scratch
        .run(&["check", "season", "missing.trf", "-o", "report.txt"])
        .exits(2);
    assert!(output.stderr.contains("a.yaml") && output.stderr.contains("missing.trf"));
    snapshot(
        "check-several",
        &scratch.read("report.txt").replace('\\', "/"),
    );
}

#[test]
fn a_round_that_is_not_recorded_is_refused() {
    let output = run(&["check", &nine_players(), "--round", "5"]).exits(2);
    assert!(output.stderr.contains("Round 5 is not recorded"));
}

#[test]
fn a_round_with_no_legal_pairing_is_reported() {
    let scratch = Scratch::new();
    let file = scratch.write(
        "two.yaml",
        "total_rounds: 2\nplayers: 2\nrounds: [[1-2 1-0], [2-1 1-0]]",
    );
    assert!(
        run(&["check", &file])
            .exits(1)
            .stdout
            .contains("no legal pairing exists")
    );
}

#[test]
#[ignore = "needs ../shared"]
fn shared_published_tournaments_are_judged_rightly() {
    let folder = shared("");
    let path = |name: &str| folder.join(name).to_str().unwrap().to_owned();
    let example = path("examples/mastering-the-dutch-2026.trf");
    assert_eq!(faulted(&[&example]), [0; 0]);
    assert_eq!(faulted(&[&example, "--rules", "2017"]), [5, 8, 9]);
    assert_eq!(
        faulted(&[&path("trf-samples/tornello-2026-31p.trf")]),
        [0; 0]
    );
    assert_eq!(faulted(&[&path("trf-samples/madrid-2018.trf")]), [1]);
}
