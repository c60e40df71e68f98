//! Exercises with questions, and their rubrics.

use serde_json::Value;

use super::{EXERCISE, NINE_RIGHT, brief, graded, nine_with};
use crate::common::{Program, Scratch, run, snapshot};

fn marks(json: &Value) -> Vec<f64> {
    let questions = json["questions"].as_array().unwrap().iter();
    questions.map(|q| q["marks"].as_f64().unwrap()).collect()
}

#[test]
fn the_samples_of_format_1_open_and_agree() {
    let answer = std::fs::read_to_string("tests/data/format-1/working.yaml").unwrap();
    let json = graded(EXERCISE, &answer, &[]);
    assert_eq!(brief(&json), [""; 0]);
    assert_eq!(marks(&json), [10.0, 4.0, 4.0, 2.0]);
}

#[test]
fn a_blank_answer_has_no_marks() {
    let json = graded(EXERCISE, "format: 1\nanswers:\n  1:\n    pairings:\n", &[]);
    assert_eq!(
        (marks(&json), &json["passed"]),
        (vec![0.0; 4], &false.into())
    );
}

#[test]
fn each_kind_of_question_gives_part_marks() {
    let answer = "answers:
  1: [5-2, 7-8, 9-4, 3-6, 1 bye]
  2: {2: {score: 3.5, difference: 0, prefers: W, float: down}, 9: {score: 2.5, difference: -1}}
  3: {wrong: [1-7], article: E.2}
  4: C.14";
    let json = graded(EXERCISE, answer, &[]);
    // E.3 is tested, so half of the 13 that are left out of 14 count.
    assert_eq!(marks(&json), [4.64, 2.5, 2.0, 2.0]);
    for language in ["en", "fa"] {
        let program = Program::new(&["grade", EXERCISE, "-", "--lang", language]);
        let output = program.stdin(answer).run().exits(1);
        snapshot(&format!("grade-questions-{language}"), &output.stdout);
    }
}

#[test]
fn naming_everyone_does_not_place_an_error() {
    let answer = "answers: {3: {wrong: [1, 2, 3, 4, 5, 6, 7, 8, 9], article: E.1}}";
    assert_eq!(marks(&graded(EXERCISE, answer, &[]))[2], 2.0);
}

#[test]
fn the_answer_can_be_that_nothing_is_wrong() {
    let scratch = Scratch::new();
    let file = nine_with(
        &scratch,
        "questions:
  - {kind: spot_error, published: [5-2, 8-7, 9-4, 3-6, 1 bye]}
  - {kind: why_not, pair: 2-5}
  - {kind: why_not, pair: 6 bye}",
    );
    assert_eq!(
        marks(&graded(&file, "answers: [none, none, C.2]", &[])),
        [4.0, 2.0, 2.0]
    );
    assert_eq!(
        marks(&graded(&file, "answers: [E.3, C.10, none]", &[])),
        [0.0; 3]
    );
}

#[test]
fn unnumbered_parts_go_to_the_questions_that_ask_for_them() {
    let scratch = Scratch::new();
    let file = nine_with(
        &scratch,
        "questions: [{kind: cards, players: [9], columns: [score]}, pair]",
    );
    let answer = format!("{NINE_RIGHT}cards: {{9: {{score: 2.5}}}}");
    assert_eq!(marks(&graded(&file, &answer, &[])), [1.0, 14.0]);
}

#[test]
fn an_exercise_overrides_the_rubric() {
    let scratch = Scratch::new();
    let file = nine_with(&scratch, "rubric: {board: 1, colour: 1, bye: 2, pass: 95%}");
    let json = graded(&file, "5-2 7-8 9-4 3-6 1", &[]);
    assert_eq!((&json["marks"], &json["out_of"]), (&9.into(), &10.into()));
    assert_eq!(json["passed"], false);
    let file = nine_with(&scratch, "rubric: {board: 1, colour: 1, bye: 2, pass: 90}");
    assert_eq!(graded(&file, "5-2 7-8 9-4 3-6 1", &[])["passed"], true);
}

#[test]
fn a_faulty_exercise_is_refused_with_its_place() {
    let scratch = Scratch::new();
    let answer = scratch.write("answer.yaml", NINE_RIGHT);
    for (keys, words) in [
        ("questions: [{kind: pear}]", "not a kind of question"),
        ("questions: [why_not]", "needs more than its name"),
        (
            "questions: [{kind: why_not, pair: 2-40}]",
            "names player 40",
        ),
        ("questions: [{kind: cards, columns: [rating]}]", "no column"),
        (
            "questions: [{kind: pair, marks: -1}]",
            "not a number of marks",
        ),
        ("questions: [{kind: pair, round: 9}]", "9"),
        ("rubric: {pass: 0.8}", "not a pass mark"),
        ("rubric: {bord: 2}", "board"),
        ("teaches: [C.40]", "not an article"),
    ] {
        let output = run(&["grade", &nine_with(&scratch, keys), &answer]).exits(2);
        let said = output
            .stderr
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        assert!(
            said.contains(words) && said.contains("exercise.yaml"),
            "{keys}: {said}"
        );
    }
}

#[test]
fn two_players_of_different_boards_do_not_point_at_an_error() {
    let scratch = Scratch::new();
    // 2-4 should be 2-5, and upsets every board below it.
    let file = nine_with(
        &scratch,
        "questions: [{kind: spot_error, published: [8-7, 2-4, 5-6, 9-3, 1 bye]}]",
    );
    let marks = |players: &str, options: &[&str]| {
        graded(&file, &format!("wrong: [{players}]"), options)["marks"].clone()
    };
    assert_eq!(
        ["2, 4", "5, 2", "6, 2", "4, 3"].map(|own| marks(own, &[])),
        [2, 2, 0, 0]
    );
    assert_eq!(marks("4, 3", &["--scheme", "root_cause"]), 2);
}
