//! The course, and the commands `list`, `show`, `hint` and `practice`.

mod exercises;
mod guided;
mod hints;
mod keys;
mod lessons;
mod practice;
mod progress;
mod transfer;

use serde_json::Value;

use crate::common::{Output, Program, Scratch, run};

/// A user with a data folder of their own.
struct Student(Scratch);

impl Student {
    fn new() -> Student {
        Student(Scratch::new())
    }

    fn program(&self, args: &[&str]) -> Program {
        Program::new(args).env("SWISSTRACE_DATA", self.0.path("data"))
    }

    fn run(&self, args: &[&str]) -> Output {
        self.program(args).run()
    }

    /// Types these lines at `practice`, and returns all that it prints.
    fn practise(&self, args: &[&str], lines: &[&str]) -> String {
        let program = self.program(&[&["practice"], args].concat());
        program.stdin(lines.join("\n")).run().exits(0).stdout
    }

    fn progress(&self) -> Value {
        serde_json::from_str(&self.0.read("data/progress.json")).unwrap()
    }
}

/// The exercises as `list` gives them to scripts.
fn listed(args: &[&str]) -> Vec<Value> {
    let list = run(&[&["list", "--format", "json"], args].concat());
    list.exits(0).json()["exercises"]
        .as_array()
        .unwrap()
        .clone()
}

fn id(exercise: &Value) -> &str {
    exercise["id"].as_str().unwrap()
}

/// The engine's pairing, as a student would type it.
fn right_pairs(file: &str) -> String {
    let pairing = run(&["pair", file, "--format", "json"]).exits(0).json();
    let boards = pairing["boards"].as_array().unwrap().iter();
    let boards = boards.map(|board| format!("{}-{}", board["white"], board["black"]));
    let bye = pairing["bye"]
        .as_u64()
        .map(|player| format!("{player} bye"));
    boards.chain(bye).collect::<Vec<_>>().join(" ")
}

/// Text with its line breaks undone, so that a sentence can be looked for.
fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(text: &str, words: &str) {
    assert!(unwrapped(text).contains(words), "no “{words}” in:\n{text}");
}
