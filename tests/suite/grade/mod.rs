//! Grading, marking and checking.

mod accepted;
mod check;
mod class;
mod desk;
mod doubts;
mod findings;
mod half_right;
mod marks;
mod misconceptions;
mod properties;
mod questions;
mod steps;
mod truth;
mod working;

use serde_json::Value;

use crate::common::{Program, Scratch, example};

const EXERCISE: &str = "tests/data/format-1/exercise.yaml";
const NINE_RIGHT: &str = "pairings: [5-2, 8-7, 9-4, 3-6, 1 bye]\n";

fn nine_players() -> String {
    example("nine-players.yaml")
}

/// The nine players with some more keys.
fn nine_with(scratch: &Scratch, keys: &str) -> String {
    let tournament = std::fs::read_to_string(nine_players()).unwrap();
    scratch.write("exercise.yaml", tournament + keys)
}

fn unwrapped(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// The feedback on an answer, on one line.
fn feedback(file: &str, answer: &str) -> String {
    unwrapped(
        &Program::new(&["grade", file, "-"])
            .stdin(answer)
            .run()
            .stdout,
    )
}

/// The JSON of grading an answer, whose marks must add up and whose exit code must agree.
#[track_caller]
fn graded(file: &str, answer: &str, options: &[&str]) -> Value {
    let args = [&["grade", file, "-", "--format", "json"], options].concat();
    let output = Program::new(&args).stdin(answer).run();
    assert!(output.code < 2, "{}", output.stderr);
    let json = output.json();
    assert_eq!(json["correct"], output.code == 0);
    let lost = json["findings"].as_array().unwrap().iter();
    let lost: f64 = lost.map(|found| number(&found["marks_lost"])).sum();
    let sum = number(&json["marks"]) + lost;
    assert!((sum - number(&json["out_of"])).abs() < 1e-6, "{json}");
    json
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// Each finding in brief, such as `colour E.3 [7,8] -1`.
fn brief(json: &Value) -> Vec<String> {
    let line = |found: &Value| {
        let text = |key: &str| found[key].as_str().unwrap_or("none").to_owned();
        let cost = match (found["follow_on"] == true, found["remark"] == true) {
            (true, _) => "follows".to_owned(),
            (_, true) => "remark".to_owned(),
            _ => format!("-{}", found["marks_lost"]),
        };
        format!(
            "{} {} {} {cost}",
            text("kind"),
            text("article"),
            found["players"]
        )
    };
    json["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(line)
        .collect()
}

/// The findings, in brief, on an answer to the nine players.
#[track_caller]
fn nine(answer: &str) -> Vec<String> {
    brief(&graded(&nine_players(), answer, &[]))
}
