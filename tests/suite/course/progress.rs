//! What `practice` keeps between sessions.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use super::{Student, assert_says, id, listed};
use crate::common::root;

const FIRST_ROUND: &str = "1-5 6-2 3-7 8-4";

fn sample() -> String {
    std::fs::read_to_string(root().join("tests/data/format-1/progress.json")).unwrap()
}

#[test]
fn the_sample_of_format_1_opens_and_is_written_back_as_it_was() {
    let student = Student::new();
    student.0.write("data/progress.json", sample());
    let shown = student.run(&["practice", "--progress"]).exits(0).stdout;
    assert_says(&shown, "C.10 denied colour preferences 0 1 to practise");
    assert_says(&shown, "E.5 the initial colour 1 0 mastered");
    assert_says(
        &student.practise(&["--rules", "2017"], &[]),
        "(initial-colour-2017)",
    );
    assert_eq!(student.0.read("data/progress.json"), sample());
}

#[test]
fn a_session_that_is_killed_loses_nothing_nor_does_one_beside_it() {
    let student = Student::new();
    let mut child = student.program(&["practice"]).command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut printed = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut wait_for = |words: &str| assert!(printed.any(|line| line.unwrap().contains(words)));
    wait_for("Pair round 1");
    student.practise(&["first-bye"], &["1-4 5-2 3-6 7"]);
    writeln!(stdin, "{FIRST_ROUND}\nhint").unwrap();
    wait_for("Hint 1");
    child.kill().unwrap();
    child.wait().unwrap();

    assert_says(&student.practise(&[], &["4-1 2-5 6-3"]), "Right.");
    let progress = student.progress();
    let helped = ["first-round", "first-bye", "initial-colour-2026"]
        .map(|id| &progress["exercises"][id]["helped"]);
    assert_eq!(helped, [false, false, true]);
}

#[test]
fn a_damaged_file_is_set_aside_and_so_is_the_next() {
    let student = Student::new();
    let damaged = [&sample()[..200], "", "{\"format\": 1, \"rules\": 1066}"];
    for contents in damaged {
        student.0.write("data/progress.json", contents);
        student.run(&["list"]).exits(0);
        assert_eq!(student.0.read("data/progress.json"), contents);
        let ended = student
            .program(&["practice"])
            .stdin(FIRST_ROUND)
            .run()
            .exits(0);
        assert_says(&ended.stderr, "could not be read");
        assert_eq!(student.progress()["exercises"]["first-round"]["done"], true);
    }
    for (contents, number) in damaged.into_iter().zip(1..) {
        assert_eq!(
            student
                .0
                .read(&format!("data/progress.damaged-{number}.json")),
            contents
        );
    }
}

#[test]
fn a_later_format_is_refused_by_name_and_left_untouched() {
    let (student, later) = (Student::new(), "{\"format\": 2, \"lessons\": []}");
    student.0.write("data/progress.json", later);
    let refused = student
        .program(&["practice", "--rules", "2017"])
        .stdin(FIRST_ROUND)
        .run();
    assert_says(&refused.exits(2).stderr, "format 2");
    assert_eq!(student.0.read("data/progress.json"), later);
}

#[test]
fn practice_goes_on_where_nothing_can_be_saved() {
    let student = Student::new();
    student.0.write("data", "a file where the folder should be");
    let typed = format!("{FIRST_ROUND}\n4-1 2-5 6-3\n");
    let ended = student.program(&["practice"]).stdin(typed).run().exits(0);
    assert_eq!(ended.stdout.matches("Right.").count(), 2);
    assert_eq!(
        ended.stderr.matches("Warning").count(),
        1,
        "{}",
        ended.stderr
    );
    assert!(!ended.stdout.contains("is saved"));
}

#[test]
fn a_mistake_counts_once_against_the_rule_that_it_breaks() {
    let student = Student::new();
    student.practise(
        &["met-before"],
        &[
            "2-9 5-7 3-8 1-6 4",
            "2-9 7-5 3-8 6-1 4",
            "hint",
            "2-9 5-7 3-8 6-1 4",
        ],
    );
    let missed = json!({"both-preferences": {"right": 0, "missed": 1, "run": 0}});
    assert_eq!(student.progress()["mastery"], missed);
}

#[test]
fn fresh_exercises_return_to_a_missed_rule_until_it_is_mastered() {
    let student = Student::new();
    let mut progress: serde_json::Value = serde_json::from_str(&sample()).unwrap();
    for exercise in listed(&["--rules", "2017"]) {
        progress["exercises"][id(&exercise)] = json!({"done": true});
    }
    student.0.write("data/progress.json", progress.to_string());
    for seed in ["0", "1"] {
        let put = student.practise(&[], &[]);
        assert_says(&put, "A fresh exercise on C.10");
        assert_eq!(student.practise(&[], &[]), put);
        let file = student.0.path("fresh.yaml");
        student
            .run(&["generate", "--teach", "C.10", "--seed", seed, "-o", &file])
            .exits(0);
        assert_says(
            &student.practise(&[], &[&super::right_pairs(&file)]),
            "Right.",
        );
    }
    let after = student.practise(&[], &[]);
    assert_says(&after, "C.10 denied colour preferences 2 1 mastered");
    assert!(!after.contains("exercise on C.10"), "{after}");
}

#[test]
fn runs_side_by_side_lose_nothing() {
    let (student, all) = (Student::new(), super::listed(&["--rules", "2026"]));
    let ids = Vec::from_iter(all.iter().take(12).map(super::id));
    std::thread::scope(|scope| {
        for id in &ids {
            scope.spawn(|| student.practise(&[id], &["solution", "quit"]));
        }
    });
    let progress = student.progress();
    let states = progress["exercises"].as_object().unwrap().values();
    assert_eq!(
        states.filter(|own| own["done"] == true).count(),
        ids.len(),
        "{progress}"
    );
}
