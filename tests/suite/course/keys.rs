//! `show --key`.

use serde_json::json;

use super::{id, listed};
use crate::common::{Program, Scratch, example, run};

/// The key, once it has earned full marks with not even a remark.
fn marked_key(exercise: &[&str]) -> String {
    let key = run(&[&["show", "--key"], exercise].concat())
        .exits(0)
        .stdout;
    let marking = Program::new(&[&["grade", "--format", "json"], exercise, &["-"]].concat());
    let marked = marking.stdin(key.clone()).run().json();
    assert_eq!(marked["findings"], json!([]), "{exercise:?}\n{key}");
    assert_eq!(marked["marks"], marked["out_of"], "{exercise:?}");
    assert_ne!(marked["out_of"], 0, "{exercise:?}");
    key
}

#[test]
fn the_key_to_every_exercise_of_the_course_earns_full_marks() {
    let all = [listed(&[]), listed(&["--subject", "round-robin"])].concat();
    assert!(all.len() > 100);
    for exercise in &all {
        marked_key(&[id(exercise)]);
    }
}

#[test]
fn a_key_shows_its_working() {
    let key = marked_key(&[&example("nine-players.yaml"), "--round", "4"]);
    for line in [
        "  7: {score: 2, difference: +1, prefers: B, strength: absolute, float: none, earlier_float: down}",
        "    rejected: {2-5: C.10, 2-7: C.1, 2-8: C.1}",
        "  - remainder: [5, 7, 8]",
        "pairings: [2-9, 5-7, 3-8, 6-1, 4 bye]",
    ] {
        assert!(key.lines().any(|own| own == line), "{line}\n{key}");
    }
}

#[test]
fn each_kind_of_question_has_a_key_even_where_nothing_is_wrong() {
    marked_key(&["tests/data/format-1/exercise.yaml"]);
    let scratch = Scratch::new();
    let file = scratch.write(
        "none.yaml",
        "players: 4\ntotal_rounds: 3\ninitial_colour: white\nquestions:
  - {kind: spot_error, published: [1-3, 4-2]}
  - {kind: why_not, pair: 1-3}
  - {kind: spot_error, published: [1-3]}",
    );
    let key = marked_key(&[&file]);
    assert_eq!(key.matches("article: none").count(), 2, "{key}");
}

#[test]
fn a_round_with_no_legal_pairing_can_be_shown_but_has_no_key() {
    let scratch = Scratch::new();
    let file = scratch.write(
        "stuck.yaml",
        "players: 2\ntotal_rounds: 2\nrounds: [[1-2 1-0]]",
    );
    run(&["show", &file]).exits(0);
    let refused = run(&["show", &file, "--key"]).exits(3);
    assert_eq!(refused.stdout, "");
}
