//! Events that did not go to plan, and the TRF that other programs are given.

use super::trf_cases::boards;
use crate::common::{Output, Program, Scratch, run, shared, snapshot};

fn file(name: &str) -> String {
    format!("tests/data/formats/events/{name}")
}

fn given(args: &[&str], contents: &str) -> Output {
    Program::new(args).stdin(contents).run()
}

fn pairing(contents: &str) -> String {
    boards(&given(&["pair", "-", "--format", "javafo"], contents).exits(0))
}

fn written(name: &str, format: &str) -> String {
    run(&["convert", &file(name), "--to", format])
        .exits(0)
        .stdout
}

fn words(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn each_event_is_paired_rightly_in_either_format() {
    for (name, expected, warning) in [
        ("baku-round1-byes.trf", "1-3 4-2 5-7 8-6", ""),
        ("baku-round1-byes.yaml", "1-3 4-2 5-7 8-6", ""),
        ("adjourned.yaml", "2-3 4-1 5-6 7-8", "counts as a draw"),
        ("manual-board-first.trf", "2-1 4-3 5-8 7-6", "fixed by hand"),
        (
            "cancelled-round.trf",
            "2-3 4-1 5-8 7-6",
            "Round 2 has no games",
        ),
        ("individual-with-teams.trf", "4-1 2-3 5-8 7-6", ""),
    ] {
        let sorted = |boards: &str| {
            let mut all = Vec::from_iter(boards.split(' ').map(str::to_owned));
            all.sort();
            all
        };
        let output = run(&["pair", &file(name), "--format", "javafo"]).exits(0);
        assert_eq!(sorted(&boards(&output)), sorted(expected), "{name}");
        assert!(words(&output.stderr).contains(warning), "{output:?}");
        assert_eq!(output.stderr.is_empty(), warning.is_empty(), "{output:?}");
        for format in ["yaml", "trf"] {
            assert_eq!(pairing(&written(name, format)), boards(&output), "{name}");
        }
    }
    assert_eq!(run(&["pair", &file("type-092.trf")]).exits(0).stderr, "");
}

#[test]
fn a_game_that_the_event_went_on_without_is_a_draw_for_pairing() {
    let name = file("postponed-earlier-round.trf");
    let checked = run(&["check", &name]).exits(0);
    assert!(words(&checked.stderr).contains("1-5 of round 1 is not finished"));
    let cut = run(&["convert", &name, "--round", "2"]).exits(0).stdout;
    assert!(cut.contains("1-5 adjourned"), "{cut}");
    let trf = written("adjourned.yaml", "trf");
    let to_yaml = |trf: &str| given(&["convert", "-"], trf).exits(0).stdout;
    assert!(to_yaml(&trf).contains("1-5 adjourned"));
    assert!(to_yaml(&trf.replace(" D", " =")).contains("1-5 1/2,"));
}

const ROUND_1: &str =
    "total_rounds: 5\nplayers: 8\nrounds:\n  - [1-5 1-0, 6-2 0-1, 3-7 1-0, 8-4 0-1]\n";

#[test]
fn fixed_boards_are_kept_and_named() {
    let scratch = Scratch::new();
    scratch.write("open.yaml", format!("{ROUND_1}fixed: [7-8]"));
    let said = ["en", "fa"].map(|language| {
        let shown =
            |args: &[&str]| scratch.run(&[args, &["open.yaml", "--lang", language]].concat());
        shown(&["pair"]).exits(0).stdout
            + &shown(&["explain", "--detail", "brief"]).exits(0).stdout
            + &shown(&["why", "--player", "7"]).exits(2).stderr
    });
    snapshot("formats-fixed", &said.join("\n"));
    scratch
        .run(&[
            "explain",
            "open.yaml",
            "--format",
            "json",
            "-o",
            "trace.json",
        ])
        .exits(0);
    scratch.run(&["verify", "trace.json"]).exits(0);
    for answer in ["4-1 2-3 5-6", "4-1 2-3 5-6 7-8"] {
        scratch.write("answer.txt", answer);
        scratch.run(&["grade", "open.yaml", "answer.txt"]).exits(0);
    }
    assert_eq!(pairing(&format!("{ROUND_1}  - [2-1]")), "2-1 4-3 5-8 7-6");
    // Those on a fixed board keep their places in the count that alternates the colours.
    assert_eq!(
        pairing("total_rounds: 5\nplayers: 8\nfixed: 1-5"),
        "1-5 6-2 3-7 8-4"
    );
    for (lines, code, part) in [
        ("fixed: [5-1]", 0, "already met in round 1"),
        ("fixed: [2-1, 3-2]", 2, "twice"),
        ("fixed: [2-1]\nannounced: {2: [1 absent]}", 2, "twice"),
        ("fixed: [2-1 1-0]", 2, "no result"),
        ("  - [4-1, 2-3, 5-8]", 2, "leaves out"),
    ] {
        let output = given(&["pair", "-"], &format!("{ROUND_1}{lines}")).exits(code);
        assert!(words(&output.stderr).contains(part), "{output:?}");
    }
}

#[test]
fn a_round_that_was_called_off_with_no_points_survives_trf() {
    let yaml =
        "total_rounds: 3\ninitial_colour: white\nplayers: 2\nannounced: {1: [1 absent, 2 absent]}";
    let trf = given(&["convert", "-"], yaml).exits(0).stdout;
    for contents in [yaml, &trf] {
        assert_eq!(
            given(&["pair", "-", "--format", "json"], contents)
                .exits(0)
                .json()["round"],
            2
        );
    }
}

#[test]
fn baku_is_doubted_where_it_does_not_apply() {
    let linted = run(&["lint", &file("baku-310.yaml")]).exits(0);
    assert!(words(&linted.stderr).contains("worth two draws"));
    let rounds = "rounds: [[1-3 1-0, 4-2 0-1], [2-1 1-0, 3-4 1-0]]";
    for (terms, warning) in [
        ("rules: 2026\nscoring: 2-1-0\ntotal_rounds: 3", ""),
        (
            "rules: 2017\nscoring: 2-1-0\ntotal_rounds: 9",
            "one point for a win",
        ),
        ("rules: 2017\ntotal_rounds: 9", ""),
        ("rules: 2017\ntotal_rounds: 3", "in rounds 2 and 3"),
    ] {
        let contents = format!("{terms}\nacceleration: baku\nplayers: 4\n{rounds}");
        let said = words(&given(&["pair", "-"], &contents).exits(0).stderr);
        assert!(
            said.contains(warning) && said.is_empty() == warning.is_empty(),
            "{said}"
        );
    }
}

#[test]
fn the_trf_has_the_forms_that_other_engines_need() {
    let baku = written("baku6.yaml", "trf");
    assert!(baku.rfind("\nXXA").unwrap() < baku.find("\n250").unwrap());
    assert!(written("byes.yaml", "trf").contains("\n240 H   3    1    2\r"));
    assert!(written("half-bye-zero.yaml", "trf").contains("\n299 H         0.0\r"));
    let unrated = written("unrated.trf", "trf");
    assert!(unrated.contains("5 w W") && unrated.contains("1 b L"));
}

#[test]
#[ignore = "needs ../shared"]
fn shared_baku_event_with_absentees_differs_only_in_its_last_round() {
    let event = shared("events/sussex-masters-2026.trf");
    for round in 1..=9 {
        let args = [
            "check",
            event.to_str().unwrap(),
            "--round",
            &round.to_string(),
        ];
        run(&args).exits(i32::from(round == 9));
    }
}
