//! Rounds that were not played as the rules pair them: what may be why, and what is said about it.

mod event;
mod planted;

use serde_json::{Value, json};

use crate::common::{Scratch, run, shared, snapshot};

/// Round 2 is paired as if 1-5 had been drawn.
const ADJOURNED: &str = "tests/data/causes/adjourned-later-decided.trf";

const NAMED: &str = "
total_rounds: 3
initial_colour: white
ranking: listed
players: [Ada Okafor, Nils Berg, Sara Karimi, Omid Karimi, Li Wen, Eva Novak, Tom Reed, Ines Duarte]
rounds:
  - [1-5 1-0, 6-2 0-1, 3-7 1-0, 8-4 0-1]
  - [4-1 0-1, 2-3 1-0, 5-6 1-0, 7-8 1-0]
";

fn audit(file: &str, options: &[&str]) -> Value {
    run(&[&["check", file, "--format", "json"], options].concat()).json()["files"][0].take()
}

fn differing(audit: &Value) -> Vec<u64> {
    let rounds = audit["rounds"].as_array().unwrap().iter();
    let wrong = rounds.filter(|round| round["correct"] == false);
    wrong.map(|own| own["round"].as_u64().unwrap()).collect()
}

#[test]
fn a_game_that_was_decided_later_is_named_and_the_round_still_differs() {
    run(&["check", ADJOURNED]).exits(1);
    let rounds = &audit(ADJOURNED, &[])["rounds"];
    assert_eq!(rounds[0]["causes"], json!([]));
    assert_eq!(rounds[1]["status"], "differs");
    let draw = json!({"kind": "adjourned", "round": 1, "game": {"white": 1, "black": 5}});
    let cause = json!({"conditions": [draw], "by_hand": [], "left": []});
    assert_eq!(rounds[1]["causes"][0], cause);
}

#[test]
fn numbers_that_were_swapped_since_are_named() {
    let audit = audit("tests/data/causes/renumbered-after-round1.trf", &[]);
    let swap = json!([{"kind": "swapped_numbers", "players": [5, 6]}]);
    assert_eq!(audit["rounds"][0]["causes"][0]["conditions"], swap);
}

#[test]
fn what_was_played_and_what_may_be_why_come_first_and_with_names() {
    let scratch = Scratch::new();
    scratch.write("club.yaml", NAMED);
    for language in ["en", "fa"] {
        let said = |args: &[&str]| {
            let common = ["club.yaml", "--round", "2", "--lang", language];
            scratch.run(&[args, &common].concat()).stdout
        };
        let opening = |args| Vec::from_iter(said(args).lines().take(15)).join("\n");
        let all = [
            said(&["check"]),
            opening(&["explain", "--detail", "brief"]),
            opening(&["why", "--player", "novak"]),
            opening(&["why", "--not", "1-5"]),
        ];
        snapshot(&format!("causes-{language}"), &all.join("\n\n"));
    }
}

#[test]
fn scripts_are_told_what_was_played_too() {
    let asked = |args: &[&str]| run(&[args, &[ADJOURNED, "--format", "json"]].concat()).exits(0);
    let why = |round| asked(&["why", "--player", "5", "--round", round]).json();
    assert_eq!(why("2")["played_otherwise"], json!([[5, 6], [7, 8]]));
    assert_eq!(why("1")["played_otherwise"], Value::Null);
    let warning = |round| asked(&["explain", "--round", round]).stderr;
    assert!(warning("2").contains("Round 2 was not played as the 2026 rules pair it"));
    assert_eq!(warning("1"), "");
}

#[test]
fn a_name_that_is_shared_or_unknown_is_not_guessed() {
    let scratch = Scratch::new();
    let file = scratch.write("club.yaml", NAMED);
    let refusal = |name| run(&["why", &file, "--player", name]).exits(2).stderr;
    assert!(refusal("Karimi").contains("any of the players 3 and 4"));
    assert!(refusal("Okafr").contains("Did you mean Ada Okafor?"));
    let sara = run(&["why", &file, "--player", "Karimi, Sara", "--format", "json"]);
    assert_eq!(sara.json()["player"], 3);
}

#[test]
fn one_round_by_itself_has_all_its_findings() {
    // The top twelve boards have the wrong colours.
    let board = |n: usize| match (n % 2 == 1) == (n > 12) {
        true => format!("{n}-{} 1-0", n + 20),
        false => format!("{}-{n} 1-0", n + 20),
    };
    let boards = Vec::from_iter((1..=20).map(board)).join(", ");
    let scratch = Scratch::new();
    let file = format!("total_rounds: 5\ninitial_colour: white\nplayers: 40\nrounds: [[{boards}]]");
    let file = scratch.write("open.yaml", file);
    let (whole, alone) = (
        run(&["check", &file]),
        run(&["check", &file, "--round", "1"]),
    );
    assert!(whole.stdout.contains("To see them all, add --round 1."));
    assert_eq!(alone.stdout.matches("wrong colours").count(), 12);
}

#[test]
fn a_round_that_differs_everywhere_stops_at_its_first_causes_and_says_so() {
    // Each of the top half meets the mirror image in the bottom half.
    let board = |n: usize| match n % 2 {
        1 => format!("{n}-{} 1-0", 121 - n),
        _ => format!("{}-{n} 1-0", 121 - n),
    };
    let boards = Vec::from_iter((1..=60).map(board)).join(", ");
    let scratch = Scratch::new();
    let file =
        format!("total_rounds: 5\ninitial_colour: white\nplayers: 120\nrounds: [[{boards}]]");
    let file = scratch.write("open.yaml", file);
    let [first, all] =
        [&[][..], &["--round", "1"]].map(|options| audit(&file, options)["rounds"][0].take());
    let findings = |round: &Value| round["findings"].as_array().unwrap().clone();
    assert_eq!(findings(&first), findings(&all)[..8]);
    assert_eq!(first["untraced"], 52);
    assert_eq!((findings(&all).len(), all.get("untraced")), (60, None));

    let text = run(&["check", &file]).stdout;
    assert!(text.contains("Round 1: at least 8 departures"), "{text}");
    assert!(text.contains("52 more boards differ"), "{text}");
    assert!(text.contains("To see them all, add --round 1."), "{text}");
}

#[test]
fn an_event_from_before_the_2017_rules_is_said_to_be_so() {
    let scratch = Scratch::new();
    let event = std::fs::read_to_string(ADJOURNED).unwrap();
    for (day, is_older) in [("2017/06/30", true), ("2017/07/01", false), ("2017", false)] {
        let file = scratch.write("old.trf", format!("042 {day}\n{event}"));
        let said = run(&["check", &file]).stdout;
        assert_eq!(said.contains("before 1 July 2017"), is_older, "{day}");
        assert_eq!(audit(&file, &[])["older_than_2017_rules"] == true, is_older);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_recent_events_give_their_stated_results() {
    let path = |name: &str| shared(&format!("events/{name}.trf")).display().to_string();
    for (name, rounds) in [
        ("sussex-masters-2026", &[9][..]),
        ("rotterdam-congress-open-2026", &[1, 4, 5]),
        ("haustmot-tr-open-2026", &[]),
        ("u2000-tr-2026", &[]),
        ("bjorkstadsschacket-2026", &[1]),
        ("vastgota-open-2026", &[4]),
        ("arnhem-group-a-2026", &[1, 3, 4]),
        ("llobregat-2023", &[1]),
    ] {
        assert_eq!(differing(&audit(&path(name), &[])), rounds, "{name}");
    }
    for file in ["agzamov-2026", "blitz-11-rounds-2026"].map(path) {
        assert_eq!(differing(&audit(&file, &["--rules", "2017"])), [0; 0]);
        let audit = audit(&file, &[]);
        assert!(!differing(&audit).is_empty());
        for round in differing(&audit) {
            let conditions = &audit["rounds"][round as usize - 1]["causes"][0]["conditions"];
            assert_eq!(
                *conditions,
                json!([{"kind": "other_edition", "rules": 2017}])
            );
        }
    }
    let rotterdam = audit(&path("rotterdam-congress-open-2026"), &["--round", "1"]);
    let cause = &rotterdam["rounds"][0]["causes"][0];
    assert_eq!(cause["conditions"].as_array().unwrap().len(), 2);
    assert_eq!(cause["by_hand"], json!([[15, 40], [68, 67]]));
    assert_eq!(cause["left"].as_array().unwrap().len(), 7);
}

#[test]
#[ignore = "needs ../shared"]
fn shared_a_game_that_was_never_played_is_not_passed_off() {
    let file = shared("trf-samples/bunratty-major-2011.trf");
    let said = run(&[
        "why",
        file.to_str().unwrap(),
        "--round",
        "2",
        "--player",
        "32",
    ])
    .stdout;
    let opening = Vec::from_iter(said.lines().take(5)).join(" ");
    assert!(opening.contains("Player 32 really played 15-32"), "{said}");
}
