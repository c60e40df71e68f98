//! Questions on tie-breaks, as candidates answer them and instructors set them.

use serde_json::json;

use crate::common::{Output, Scratch, run, snapshot};

/// BH/C1 is 9.5 for player 3, 11.5 for 7 and 11 for 8. Player 1 has the terms 1, 2, 3, 2.5 and 2, of
/// which a 2 is cut, for an absence.
const EXERCISE: &str = "subject: tiebreaks
tiebreaks: [BH/C1]
players: 8
total_rounds: 5
rounds:
  - [8-7 -+, 1-4 1-0, 6-3 0-1, 2-5 0-1]
  - [3-7 1/2, 5-4 1-0, 6-8 1-0, 2 bye, 1 absent]
  - [7-5 0-1, 1-6 1/2, 4-2 0-1, 8 bye, 3 absent]
  - [2-3 1-0, 7-6 -+, 8-1 1/2, 5 half-bye, 4 bye]
  - [5-6 1/2, 2-8 0-1, 3-4 1-0, 7 bye, 1 absent]
";
const RANK: &str = "{kind: rank, players: [3, 7, 8]}";
const COMPUTE: &str = "{kind: compute, player: 1}";
const SPOT: &str = "{kind: spot_error, published: {7: {rank: 4, values: [2.5, 11.5]}, 3: {rank: 5, values: [2.5, 11]}}}";

fn graded(exercise: &str, questions: &[&str], answer: &str, options: &[&str]) -> Output {
    let scratch = Scratch::new();
    scratch.write(
        "exercise.yaml",
        format!("{exercise}questions: [{}]", questions.join(", ")),
    );
    scratch.write("answer.txt", answer);
    scratch.run(&[&["grade", "exercise.yaml", "answer.txt"], options].concat())
}

fn marks(question: &str, answer: &str) -> f64 {
    let output = graded(EXERCISE, &[question], answer, &["--format", "json"]);
    output.json()["marks"]
        .as_f64()
        .unwrap_or_else(|| panic!("{answer}: {output:?}"))
}

#[test]
fn a_value_is_marked_by_its_steps() {
    for (answer, expected) in [
        ("8.5", 4.0),
        ("۸٫۵", 4.0),
        ("value: 8½", 4.0),
        ("1 2 3 2,5 2; 2; 8,5", 4.0),
        ("1+3+2.5+2 = 8.5", 4.0),
        (
            "answers: {1: {terms: [1, 2, 3, 2.5, 2], cut: 2, value: 8.5}}",
            4.0,
        ),
        // The sum alone is wrong, or missing.
        ("1 2 3 2.5 2; 2; 9", 3.0),
        ("1 2 3 2.5 2; 2; ?", 3.0),
        // The wrong term is cut: stated, implied, or left out.
        ("1 2 3 2.5 2; 1; 9.5", 3.0),
        ("3 2.5 2 2 1; 9.5", 3.0),
        ("2 3 2.5 2; 9.5", 3.0),
        // One term is miscopied, and the rest follows or does not.
        ("1 2 3.5 2.5 2; 2; 9", 3.0),
        ("1 2 3.5 2.5 2; 2; 8", 2.0),
        ("1 2 3.5 2.5 2; 1; 10", 2.0),
        // One mistake in two terms is one slip, and two slips are two.
        ("1 0 3 2.5 0; 0; 6.5", 3.0),
        ("1.5 2 3.5 2.5 2; 2; 9.5", 2.0),
        // Numbers that merely add up earn nothing.
        ("7 7 7 7 7; 7; 28", 0.0),
        ("9.5", 0.0),
    ] {
        assert_eq!(marks(COMPUTE, answer), expected, "{answer}");
    }
}

#[test]
fn an_order_is_marked_by_its_steps() {
    for (answer, expected) in [
        ("7 8 3", 4.0),
        ("1: 7, 8, 3", 4.0),
        ("7 > 8 > 3", 4.0),
        ("answers: {1: [7, 8, 3]}", 4.0),
        ("5 6 2 7 8 3 1 4", 4.0),
        // One wrong value, and the order that follows from it.
        ("9.5 10.5 11; 8 7 3", 3.0),
        // The right values in the wrong order.
        ("9.5 11.5 11; 3 7 8", 2.0),
        ("9.5 11.5 11; 7 3 8", 2.66),
        ("7 3 8", 0.66),
        ("3 7 8", 0.0),
        ("7 8", 0.0),
        ("7 7 8 3", 0.0),
    ] {
        assert_eq!(marks(RANK, answer), expected, "{answer}");
    }
}

#[test]
fn an_error_is_marked_for_its_line_and_its_correction() {
    for (answer, expected) in [
        ("3 9.5", 4.0),
        ("player: 3\nvalue: 9.5", 4.0),
        ("3 10", 2.0),
        ("3", 2.0),
        ("7 9.5", 0.0),
    ] {
        assert_eq!(marks(SPOT, answer), expected, "{answer}");
    }
}

#[test]
fn the_feedback_reads_well() {
    let answer = "1: 9.5 10.5 11; 8 7 3\n2: 1 2 3 2.5 2; 1; 9.5\n3: 3 10\n4: 1 0 3 2.5 0; 0; 7";
    for language in ["en", "fa"] {
        let output = graded(
            EXERCISE,
            &[RANK, COMPUTE, SPOT, COMPUTE],
            answer,
            &["--lang", language],
        );
        snapshot(
            &format!("tiebreaks-feedback-{language}"),
            &output.exits(1).stdout,
        );
    }
}

#[test]
fn either_reading_of_an_open_point_is_accepted() {
    let event = "subject: tiebreaks\nsystem: round-robin\nplayers: 3\nrounds: [[2-3 1-0, 1 absent], [1-2 +-, 3 absent], [3-1 0-1, 2 absent]]\n";
    for (answer, code) in [("2", 0), ("1", 0), ("0", 1)] {
        graded(
            event,
            &["{kind: compute, tiebreak: WON, player: 1}"],
            answer,
            &[],
        )
        .exits(code);
    }
}

#[test]
fn a_question_that_makes_no_sense_is_refused() {
    for (question, reason) in [
        ("{kind: compute, tiebreak: DE}", "nothing to work out"),
        ("{kind: compute, tiebreak: ARO}", "needs a rating"),
        ("{kind: compute, player: [1, 2]}", "about one player"),
        ("{kind: rank, players: [1]}", "nobody to rank"),
        ("{kind: rank, round: 3}", "all the rounds"),
        (
            "{kind: spot_error, published: {7: {rank: 4, values: [2.5]}}}",
            "and 2 values",
        ),
        (
            "{kind: spot_error, published: {7: {rank: 4, values: [2.5, 11.5]}}}",
            "no error to find",
        ),
    ] {
        let refused = graded(
            EXERCISE,
            &[question],
            "student: Sara\nanswers: {1: {value: 1}}",
            &[],
        )
        .exits(2)
        .stderr
        .replace('\n', " ");
        assert!(refused.contains(reason), "{question}: {refused}");
    }
}

#[test]
fn the_earlier_edition_goes_by_its_own_year() {
    let scratch = Scratch::new();
    let made = "generate --subject tiebreaks --teach dummy --rules 2024 --seed 1 -o e.yaml";
    scratch.run(&Vec::from_iter(made.split(' '))).exits(0);
    scratch
        .run(&["show", "e.yaml", "--key", "-o", "key.yaml"])
        .exits(0);
    for command in [
        &["grade", "e.yaml", "key.yaml"][..],
        &["lint", "e.yaml"],
        &["standings", "e.yaml"],
    ] {
        let found = scratch
            .run(&[command, &["--format", "json"]].concat())
            .exits(0)
            .json();
        assert_eq!(found["rules"], 2024, "{command:?}");
    }
    let found = run(&["rule", "RTNG", "--format", "json"]).exits(0).json();
    assert_eq!(
        found["entries"][0]["articles"],
        json!({ "2024": null, "2026": "10.6" })
    );
}

#[test]
fn an_exam_mixes_subjects_and_marks_its_own_keys() {
    let scratch = Scratch::new();
    let blueprint = "rules: 2017\nstudents: 3\nseed: 1\nquestions:
  - {teach: C.1}
  - {subject: tiebreaks, teach: 16.3, kind: compute}
  - {subject: tiebreaks, teach: SB}
  - {subject: tiebreaks, teach: BH/C1, kind: spot_error}";
    scratch.write("blueprint.yaml", blueprint);
    scratch
        .run(&["exam", "blueprint.yaml", "-o", "exam"])
        .exits(0);
    let papers = scratch.read("exam/handout/all-papers.html");
    assert!(papers.contains("Dutch rules of 2017") && papers.contains("tie-break rules of 2024"));
    let mut sheet = String::from("student,paper,1,2,3,4\n");
    for row in scratch.read("exam/instructor/answers.csv").lines().skip(1) {
        let paper = row.split(',').nth(1).unwrap().trim_matches('"');
        let typed = [2, 3, 4].map(|number| {
            let key = scratch
                .run(&[
                    "show",
                    &format!("exam/instructor/papers/{paper}-{number}.yaml"),
                    "--key",
                ])
                .exits(0)
                .stdout;
            let results = key.lines().filter_map(|line| line.trim().split_once(": "));
            let results = results.filter(|(name, _)| ["player", "order", "value"].contains(name));
            Vec::from_iter(results.map(|(_, value)| value.replace(['[', ']', ','], ""))).join(" ")
        });
        sheet += &format!("{paper},{paper},,{}\n", typed.join(","));
    }
    scratch.write("sheet.csv", sheet);
    let class = scratch
        .run(&["grade", "exam", "sheet.csv", "--format", "json"])
        .json();
    let marks = class["answers"]
        .as_array()
        .unwrap()
        .iter()
        .map(|student| &student["marks"]);
    // A value with no cut has 3 marks, and the other two questions have 4 each.
    assert_eq!(Vec::from_iter(marks), [11, 11, 11], "{class}");
}

#[test]
fn a_rule_is_found_by_its_number_code_or_name() {
    for (query, expected) in [
        ("16.2.5", "16.2"),
        ("article 16.4", "16.4"),
        ("sb", "9.1"),
        ("BH-C1", "8.1 14.1"),
        ("Direct encounter", "6"),
        ("بوخ هولتس", "8.1"),
    ] {
        let found = run(&["rule", query, "--format", "json"]).exits(0).json();
        let articles = found["entries"]
            .as_array()
            .unwrap()
            .iter()
            .map(|own| own["article"].as_str().unwrap());
        assert_eq!(Vec::from_iter(articles).join(" "), expected, "{query}");
    }
    snapshot(
        "tiebreaks-rules",
        &run(&["rule", "--subject", "tiebreaks", "--all"])
            .exits(0)
            .stdout,
    );
}

#[test]
fn each_edition_has_the_whole_course_under_its_own_year() {
    let names = |year: &str| {
        let found = run(&[
            "list",
            "--subject",
            "tiebreaks",
            "--rules",
            year,
            "--format",
            "json",
        ])
        .exits(0)
        .json();
        let name = |own: &serde_json::Value| {
            assert_eq!(own["rules"].to_string(), year);
            own["id"]
                .as_str()
                .unwrap()
                .strip_suffix(year)
                .unwrap()
                .to_owned()
        };
        Vec::from_iter(found["exercises"].as_array().unwrap().iter().map(name))
    };
    assert!(names("2024") == names("2026") && names("2024").len() > 20);
    snapshot(
        "tiebreaks-lesson",
        &run(&["lesson", "dummy", "--rules", "2024"]).exits(0).stdout,
    );
}
