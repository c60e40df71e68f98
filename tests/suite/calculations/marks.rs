//! Answers as candidates give them, and their marks.

use serde_json::{Value, json};

use crate::common::{Scratch, run, snapshot};

/// The opponents add up to 20,945, or to 21,095 with the floor. So 6 of 9 is 2452, or 2469.
const NORM: &str = "subject: norms
player: {federation: IRI}
games:
  - {rating: 1900, federation: IRI, result: 1}
  - {rating: 2500, title: GM, federation: GER, result: 0}
  - {rating: 2440, title: IM, federation: ARM, result: 0.5}
  - {rating: 2420, title: IM, federation: IND, result: 0.5}
  - {rating: 2380, title: FM, federation: IND, result: 0.5}
  - {rating: 2350, title: FM, federation: IRI, result: 0.5}
  - {rating: 2330, federation: IRI, result: 1}
  - {rating: 2325, federation: TUR, result: 1}
  - {rating: 2300, federation: TUR, result: 1}
";

/// The expected scores are 0.64, 0.36 and 0.92.
const CHANGE: &str = "subject: ratings
player: {rating: 2100, k: 20}
games:
  - {rating: 2000, result: 1}
  - {rating: 1950, result: forfeit-win}
  - {rating: 2200, result: 0.5}
  - {rating: 1500, result: 1}
";

fn graded(exercise: &str, answer: &str, options: &[&str]) -> crate::common::Output {
    let folder = Scratch::new();
    let files = [
        folder.write("exercise.yaml", exercise),
        folder.write("answer.txt", answer),
    ];
    run(&[&["grade", &files[0], &files[1]], options].concat())
}

/// The marks, and the usual mistakes that are named.
fn marks(exercise: &str, answer: &str) -> (f64, Value) {
    let report = graded(exercise, answer, &["--format", "json"]).json();
    let named = report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|own| own["misconceptions"].as_array());
    (
        report["marks"].as_f64().unwrap(),
        named.flatten().cloned().collect(),
    )
}

fn asking(card: &str, question: &str) -> String {
    format!("{card}questions:\n  - {question}\n")
}

#[test]
fn a_change_earns_marks_by_step() {
    for (answer, earned, named) in [
        ("0.64 0.36 0.92; 0.58; 11.6", 4.0, json!([])),
        ("0,64 - 0,36 0,92; 0,58; +12", 4.0, json!([])),
        ("۰/۶۴ ۰/۳۶ ۰/۹۲؛ ۰٫۵۸؛ ۱۱/۶۰", 4.0, json!([])),
        ("expected: [0.64, 0.36, 0.92]\nchange: 11.6", 4.0, json!([])),
        ("11.6", 4.0, json!([])),
        ("11", 0.0, json!([])),
        // One entry misread, and carried through; then the same with a careless product.
        ("0.65 0.36 0.92; 0.57; 11.4", 3.5, json!([])),
        ("0.65 0.36 0.92; 0.57; 14.1", 2.5, json!([])),
        (
            "0.64 0.70 0.36 0.92; 0.88; 17.6",
            3.5,
            json!(["forfeit-rated"]),
        ),
        ("0.64 0.36 0.98; 0.52; 10.4", 3.5, json!(["no-limit"])),
        ("10.4", 2.0, json!(["no-limit"])),
        ("0.64 0.36 0.92; 0.58; ?", 3.0, json!([])),
    ] {
        assert_eq!(marks(CHANGE, answer), (earned, named), "{answer}");
    }
    graded(CHANGE, "0.58; 11.6", &[]).exits(2);
}

#[test]
fn forgetting_only_the_floor_earns_four_of_five() {
    let exercise = asking(NORM, "{kind: norm, title: IM}");
    assert_eq!(marks(&exercise, "9 4 5 3 2344 2469 yes").0, 5.0);
    assert_eq!(marks(&exercise, "9; 4; 5; 3; 2343.89; 2469; yes").0, 5.0);
    let (earned, named) = marks(&exercise, "9; 4; 5; 3; 2327; 2452; yes");
    assert_eq!((earned, &named[0]), (4.0, &json!("nobody-raised")));
    assert_eq!(marks(&exercise, "yes").0, 1.0);

    let before_the_last = asking(
        &NORM.replace(
            "TUR, result: 1}\n  - {rating: 2300, federation: TUR, result: 1",
            "TUR, result: 1}\n  - {rating: 2300, federation: TUR, result: pending",
        ),
        "{kind: last_round, title: IM}",
    );
    assert_eq!(marks(&before_the_last, "9; 4; 5; 3; 2344; win").0, 5.0);
    assert_eq!(marks(&before_the_last, "9; 4; 5; 3; 2344; draw").0, 4.0);
    assert_eq!(marks(&before_the_last, "9; 4; 5; 3; 2374; draw").0, 3.0);
}

#[test]
fn any_set_of_games_that_gives_the_norm_is_right() {
    let card = format!("{NORM}  - {{rating: 2400, title: IM, federation: FRA, result: 0.5}}\n");
    let exercise = asking(&card, "{kind: norm, title: IM}");
    for right in [
        "?; 10; 5; 6; 4; 2350; 2460; yes",
        "10; 9; 4; 5; 3; 2344; 2469; yes",
        "?; 9; 4; 5; 3; 2344; 2469; yes",
        "1; 9; 5; 6; 4; 2383; 2463; yes",
    ] {
        assert_eq!(marks(&exercise, right).0, 5.0, "{right}");
    }
    // The loss of round 2 may not be ignored, and without round 7 there is no norm.
    assert_eq!(marks(&exercise, "2; 9; 4; 5; 3; 2333; 2499; yes").0, 4.0);
    assert_eq!(marks(&exercise, "7; 9; 5; 6; 4; 2352; 2432; no").0, 4.0);
}

#[test]
fn a_slip_in_a_berger_round_is_named_and_charged_once() {
    let exercise = "subject: round-robin\nplayers: 6\ncycles: 2\nround: 7\n";
    assert_eq!(marks(exercise, "4-6 3-5 2-1"), (9.0, json!([])));
    assert_eq!(
        marks(exercise, "6-4 5-3 1-2"),
        (7.0, json!(["colours-kept"]))
    );
    assert_eq!(
        marks(exercise, "4-6 5-3 1-2"),
        (7.5, json!(["parity-reversed"]))
    );
    assert_eq!(marks(exercise, "6-2 1-3 5-4").0, 3.0);
    let released = format!("{exercise}rubric: {{scheme: root_cause}}\n");
    assert_eq!(marks(&released, "6-4 5-3 1-2").0, 6.0);
}

#[test]
fn an_exercise_may_give_a_whole_event() {
    let event =
        "subject: ratings\nplayers: [{rating: 2100}, {rating: 2000}]\nrounds: [[1-2 0-1]]\n";
    assert_eq!(
        marks(&format!("{event}player: 2\n"), "0.36; 0.64; 20; 12.8").0,
        5.0
    );
    assert!(
        graded(event, "12.8", &[])
            .exits(2)
            .stderr
            .contains("whose rating")
    );
}

#[test]
fn feedback() {
    for language in ["en", "fa"] {
        let prizes = "subject: prizes\nsystem: hort\nprizes: [300, 120]\nscores: [6, 5, 5, 5, 4]\nminimum: 25\n";
        let cases = [
            (CHANGE.to_owned(), "0.64 0.36 0.98; 0.52; 10.4"),
            (
                asking(NORM, "{kind: norm, title: IM}"),
                "9; 5; ?; 3; 2327; 2452; no",
            ),
            (prizes.to_owned(), "40; 300 80 20 20"),
            (
                "subject: time-controls\ntime_control: 5+5\n".to_owned(),
                "10; rapid; yes",
            ),
        ];
        let told =
            cases.map(|(exercise, answer)| graded(&exercise, answer, &["--lang", language]).stdout);
        snapshot(
            &format!("calculations-feedback-{language}"),
            &told.join("\n"),
        );
    }
}

#[test]
fn in_a_mixed_paper_a_pairing_is_not_taken_for_another_subjects_article() {
    // B.02 has an article 1, and the tie-break rules an article 6.
    let folder = Scratch::new();
    let questions = "[{subject: round-robin, players: 6, round: 1, difficulty: easy, vary: no}, \
        {subject: round-robin, players: 6, round: 2, difficulty: easy, vary: no}, \
        {subject: time-controls}, {subject: tiebreaks}]";
    folder.write(
        "plan.yaml",
        format!("rules: 2026\nstudents: 1\nseed: 1\nquestions: {questions}"),
    );
    folder.run(&["exam", "plan.yaml"]).exits(0);
    let graded = |answer: &str| {
        folder.write("answer.yaml", answer);
        folder.run(&[
            "grade",
            "exam/instructor/papers",
            "answer.yaml",
            "--format",
            "json",
        ])
    };
    let report = graded("1: 1-6 2-5 3-4\n2: 6-4 5-3 1-2").json();
    for question in &report["questions"].as_array().unwrap()[..2] {
        assert_eq!(question["marks"], question["out_of"], "{report}");
    }
    let stray = graded("answers: [{pairings: [1-6, 2-5, 3-4], minutes: 90}]");
    assert_eq!(stray.json()["needs_review"], true);
}
