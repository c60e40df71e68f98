//! The findings on a student's working.

use super::{NINE_RIGHT, brief, graded, nine, nine_players};
use crate::common::{Program, example, snapshot};

/// The findings on some working beside the right pairing of round 5.
#[track_caller]
fn working(text: &str) -> Vec<String> {
    nine(&format!("{NINE_RIGHT}{text}"))
}

#[test]
fn the_example_has_exactly_two_mistakes() {
    let answer = std::fs::read_to_string(example("nine-players.round-5.working.answer.yaml"));
    let expected = ["working C.1 [2,7,8] -0.5", "colour E.3 [7,8] -1"];
    assert_eq!(nine(&answer.unwrap()), expected);
}

#[test]
fn order_layout_and_omissions_are_free() {
    let text = "working:
  - {rejected: {4-2: c6}}
  - {bracket: 8 7 2, pairs: [8-7], downfloaters: [2]}
  - {s1: [9, 2], s2: [6, 5, 4]}
colours: {2-5: 5.2.4}
cards: {9: {prefers: strong W}}";
    assert_eq!(working(text), [""; 0]);
}

#[test]
fn a_right_pairing_for_a_wrong_reason_is_a_finding() {
    assert_eq!(working("colours: {8-7: E.1}"), ["working E.3 [8,7] -0.5"]);
    assert_eq!(
        working("working: [{rejected: {2-4: C.12}}]"),
        ["working C.6 [2,4] -0.5"]
    );
    assert_eq!(
        working("working: [{rejected: {2-7: C.99}}]"),
        ["working C.1 [2,7] -0.5"]
    );
    assert_eq!(
        working("working: [{rejected: {2-5: C.10}}]"),
        ["working none [2,5] -0.5"]
    );
    assert_eq!(
        working("working: [{rejected: {2-44: C.1}}]"),
        ["working A.9 [2,44] -0.5"]
    );
}

#[test]
fn a_true_reason_that_is_not_the_first_is_only_a_remark() {
    let answer =
        "round: 3\npairings: [7-2, 8-5, 9-6, 1-4, 3 bye]\nworking: [{rejected: {4-6: C.14}}]";
    let json = graded(&nine_players(), answer, &[]);
    assert_eq!(brief(&json), ["working C.10 [4,6] remark"]);
    assert_eq!(
        (&json["correct"], &json["marks"]),
        (&true.into(), &json["out_of"])
    );
}

#[test]
fn a_rematch_that_also_leaves_a_second_bye_may_be_rejected_for_that() {
    let round_4 = |article: &str| {
        let working = format!("working: [{{rejected: {{1-4: {article}}}}}]");
        nine(&format!(
            "round: 4\npairings: [2-9, 5-7, 3-8, 6-1, 4 bye]\n{working}"
        ))
    };
    assert_eq!(round_4("C.2"), ["working C.1 [1,4] remark"]);
    assert_eq!(round_4("C.3"), ["working C.1 [1,4] -0.5"]);
}

#[test]
fn wrong_groups_are_found() {
    let note = |note: &str| working(&format!("working: [{{{note}}}]"));
    assert_eq!(note("bracket: [2, 7, 8, 9]"), ["working A.3 [9] -0.5"]);
    assert_eq!(
        note("bracket: [2, 7, 8], limbo: none"),
        ["working B.2 [2] -0.5"]
    );
    assert_eq!(
        note("bracket: [2, 9, 4, 5, 6], s1: [2], s2: [9, 4, 5, 6]"),
        ["working B.2 [9] -0.5"]
    );
    assert_eq!(
        note("bracket: [2, 9, 4, 5, 6], downfloaters: [9]"),
        ["working C.6 [9] -0.5"]
    );
}

#[test]
fn working_that_follows_the_students_own_slip_costs_nothing_more() {
    let slip = "round: 3\npairings: [7-2, 8-5, 9-4, 6-3, 1 bye]\n";
    let alone = nine(slip);
    let own = "working: [{bracket: [4, 5, 6, 8, 9], pairs: [4-9], downfloaters: [6]}]";
    assert_eq!(nine(&format!("{slip}{own}")), alone);
    assert_eq!(
        nine("pairings: [5-2, 7-8, 9-4, 3-6, 1 bye]\ncolours: {7-8: E.4}"),
        ["colour E.3 [7,8] -1", "working E.3 [7,8] follows"]
    );
}

#[test]
fn a_wrong_card_is_the_root_cause_of_what_it_gives() {
    let answer = "cards: {9: {score: 2.5}, 8: {prefers: B}}\npairings: [5-2, 7-8, 9-4, 3-6, 1 bye]";
    assert_eq!(
        nine(answer),
        ["working A.6 [8] -1", "colour E.3 [7,8] follows"]
    );
    let harmless = "cards: {1: {float: down}}\npairings: [5-2, 7-8, 9-4, 3-6, 1 bye]";
    assert_eq!(
        nine(harmless),
        ["working A.4 [1] -0.5", "colour E.3 [7,8] -1"]
    );
}

#[test]
fn each_kind_of_finding_reads_well() {
    let answer = "pairings: [8-7, 5-2, 9-4, 3-6, 1 bye]
cards:
  9: {score: 2, difference: 1, prefers: B}
  4: {float: none, earlier_float: down}
working:
  - {bracket: [2, 7, 8, 9]}
  - {bracket: [2, 9, 4, 5, 6], s1: [2], rejected: {2-4: C.12, 2-5: C.10}, downfloaters: [9]}
colours: {9-4: E.1}";
    for language in ["en", "fa"] {
        let program = Program::new(&["grade", &nine_players(), "-", "--lang", language]);
        let output = program.stdin(answer).run().exits(1);
        snapshot(&format!("grade-working-{language}"), &output.stdout);
    }
}
