//! `swisstrace lint`.

use super::on;
use crate::common::{example, root, run, snapshot};

/// The nine-player example before round 5, with more keys.
fn nine_players(more: &str) -> String {
    std::fs::read_to_string(root().join(example("nine-players.yaml"))).unwrap() + more
}

/// Each finding as `kind round article`.
fn findings(exercise: &str) -> Vec<String> {
    let output = on(exercise, &["lint", "--format", "json"]);
    let report = output.json();
    let findings = report["findings"].as_array().unwrap();
    assert_eq!(output.code, i32::from(!findings.is_empty()));
    assert_eq!(report["correct"], findings.is_empty());
    let line = |f: &serde_json::Value| format!("{} {} {}", f["kind"], f["round"], f["article"]);
    findings
        .iter()
        .map(|f| line(f).replace(" null", "").replace('"', ""))
        .collect()
}

#[test]
fn a_sound_exercise_passes() {
    let exercise = nine_players("teaches: [C.1, B.8, E.3, B.2, A.5]\nrubric: {total: 14}\n");
    assert_eq!(findings(&exercise), [""; 0]);
    for name in ["seven-players.yaml", "eight-players.yaml"] {
        run(&["lint", &example(name)]).exits(0);
    }
}

#[test]
fn an_article_must_decide_in_a_round_that_is_asked_about() {
    assert_eq!(
        findings(&nine_players("teaches: [C.6, C.12, E.3, E.5]\n")),
        ["teaches C.6", "teaches C.12", "teaches E.5"]
    );
    assert_eq!(
        findings(&nine_players("round: 3\nteaches: [C.12, C.10]\n")),
        [""; 0]
    );
}

#[test]
fn a_history_must_be_legal_and_correctly_paired() {
    let with_round_4 = |round: &str| {
        let right = "2-9 1/2, 5-7 0-1, 3-8 0-1, 6-1 1-0, 4 bye";
        findings(&nine_players("").replace(right, round))
    };
    assert_eq!(
        with_round_4("9-2 1/2, 5-7 0-1, 3-8 0-1, 6-1 1-0, 4 bye"),
        ["history 4 E.1"]
    );
    assert_eq!(
        with_round_4("2-7 1/2, 5-9 0-1, 3-8 0-1, 6-1 1-0, 4 bye"),
        ["history 4 C.1"]
    );
    assert_eq!(
        with_round_4("5-7 0-1, 2-9 1/2, 3-8 0-1, 6-1 1-0, 4 bye"),
        [""; 0]
    );
}

#[test]
fn the_round_must_have_a_legal_pairing() {
    let all_met = "total_rounds: 2\nplayers: 2\nrounds:\n  - [1-2 1-0]\n";
    assert_eq!(findings(all_met), ["unpairable 2"]);
    assert_eq!(
        findings(&all_met.replace("total_rounds: 2", "total_rounds: 1")),
        ["round 2"]
    );
}

#[test]
fn the_marks_must_add_up() {
    let questions =
        "questions:\n  - {kind: pair, marks: 10}\n  - {kind: why_not, pair: 2-4, marks: 2.5}\n";
    let with_total = |total| {
        findings(&nine_players(&format!(
            "{questions}rubric: {{total: {total}}}\n"
        )))
    };
    assert_eq!(with_total("12.5"), [""; 0]);
    assert_eq!(with_total("12"), ["marks"]);
}

#[test]
fn a_question_must_have_an_answer() {
    let asking = |question: &str| findings(&nine_players(&format!("questions:\n  - {question}\n")));
    assert_eq!(asking("{kind: why_not, pair: 2-40}"), ["question 5"]);
    assert_eq!(
        asking("{kind: spot_error, published: [5-2, 7-8, 9-4, 3-6, 1 bye]}"),
        [""; 0]
    );
    assert_eq!(asking("{kind: pair, round: 9}"), ["round 9"]);
}

#[test]
fn the_report_names_every_problem() {
    let report = |language| {
        run(&[
            "lint",
            "tests/data/generate/faulty.yaml",
            "--lang",
            language,
        ])
        .exits(1)
        .stdout
    };
    snapshot("lint_report", &(report("en") + "\n" + &report("fa")));
}
