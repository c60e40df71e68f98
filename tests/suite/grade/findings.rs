//! The findings on a pairing.

use std::path::Path;

use rayon::prelude::*;
use swisstrace::{Tournament, grade};

use super::{NINE_RIGHT, brief, feedback, graded, nine, nine_players};
use crate::common::{Program, Scratch, example, run, shared, snapshot};
use crate::engine::corpus::{kept, table};
use crate::engine::json;

fn gives_every_verdict(corpus: &Path) {
    table(corpus, "verdicts.tsv").par_iter().for_each(|row| {
        let tournament = Tournament::parse(std::fs::read(&row.file).unwrap()).unwrap();
        let answer = format!("round: {}\n{}", row.round, row.answer);
        let findings = grade(&tournament, answer).unwrap().findings;
        let fits = |found: &swisstrace::Finding| {
            let article = found.rule.unwrap().article(tournament.edition());
            json(&found.kind) == *row.kind && article == Some(&row.article)
        };
        let is_found = match row.kind.as_str() {
            "illegal" => findings.iter().any(fits),
            _ => fits(&findings[0]),
        };
        assert!(is_found, "{row:?}\n{findings:#?}");
    });
}

#[test]
fn the_kept_verdicts_are_given() {
    gives_every_verdict(&kept());
}

#[test]
#[ignore = "needs ../shared"]
fn shared_verdicts_are_all_given() {
    gives_every_verdict(&shared("corpus"));
}

#[test]
fn the_examples_read_well_in_both_languages() {
    for name in ["round-2", "round-5", "round-5.working"] {
        let answer = example(&format!("nine-players.{name}.answer.yaml"));
        for language in ["en", "fa"] {
            let output = run(&["grade", &nine_players(), &answer, "--lang", language]).exits(1);
            snapshot(&format!("grade-{name}-{language}"), &output.stdout);
        }
    }
}

#[test]
fn a_right_answer_has_full_marks() {
    let json = graded(&nine_players(), NINE_RIGHT, &[]);
    assert_eq!((&json["marks"], &json["out_of"]), (&14.into(), &14.into()));
    assert_eq!(json["findings"], serde_json::json!([]));
}

#[test]
fn wrong_or_missing_colours_cost_the_colour_mark() {
    assert_eq!(nine("5-2 7-8 9-4 3-6 1"), ["colour E.3 [7,8] -1"]);
    assert_eq!(nine("5-2 {8,7} 9-4 3-6 1"), ["colour E.3 [8,7] -1"]);
}

#[test]
fn board_order_is_a_remark_unless_the_exercise_marks_it() {
    let answer = "8-7 5-2 9-4 3-6 1";
    let json = graded(&nine_players(), answer, &[]);
    assert_eq!(brief(&json), ["board_order C.04.2 D.9 [5,2,8,7] remark"]);
    assert_eq!(json["correct"], true);

    let scratch = Scratch::new();
    let tournament = std::fs::read_to_string(nine_players()).unwrap();
    let strict = scratch.write("strict.yaml", tournament + "rubric: {board_order: 2}\n");
    let json = graded(&strict, answer, &[]);
    assert_eq!(brief(&json), ["board_order C.04.2 D.9 [5,2,8,7] -2"]);
    assert_eq!(json["out_of"], 16);
    assert_eq!(graded(&strict, "pairings: []", &[])["marks"], 0);
}

#[test]
fn a_malformed_answer_is_graded() {
    let missing = |players| format!("malformed A.9 {players}");
    assert_eq!(nine("5-2 8-7 9-4 3-6"), [missing("[1] -2")]);
    assert_eq!(nine("5-2 8-7"), [missing("[1,3,4,6,9] -8")]);
    assert_eq!(nine("pairings: []"), [missing("[1,2,3,4,5,6,7,8,9] -14")]);
    assert_eq!(
        nine("5-2 8-7 9-4 3-66 1"),
        [missing("[66] -3"), missing("[6] -0")]
    );
    assert_eq!(
        nine("5-2 8-7 9-4 3-3 1"),
        [missing("[3] -3"), missing("[6] -0")]
    );
    assert_eq!(
        nine("pairings: [5-2, 8-7, 9-4, 3 bye, 6 bye, 1 bye]"),
        [missing("[3] -2"), missing("[6] -2")]
    );
}

#[test]
fn giving_both_colours_does_not_pay() {
    let json = graded(&nine_players(), "5-2 8-7 7-8 9-4 3-6 1", &[]);
    assert_eq!(json["marks"], 11);
}

#[test]
fn a_partial_answer_that_strands_the_rest_is_incomplete() {
    // 3, 4 and 6 are left, and each has had the bye.
    let findings = nine("5-2 8-7 9-1");
    assert!(
        findings
            .iter()
            .any(|found| found.starts_with("incomplete C.4")),
        "{findings:?}"
    );
    assert!(
        findings
            .last()
            .unwrap()
            .starts_with("malformed A.9 [3,4,6]"),
        "{findings:?}"
    );
}

/// Sixteen players before round 2. The higher ranked won every game of round 1.
const SIXTEEN: &str = "rules: 2017\ntotal_rounds: 5\ninitial_colour: white\nplayers: 16\nrounds:
  - [1-9 1-0, 10-2 0-1, 3-11 1-0, 12-4 0-1, 5-13 1-0, 14-6 0-1, 7-15 1-0, 16-8 0-1]\n";

#[test]
fn a_slip_costs_its_board_and_half_of_the_next_and_a_second_is_found() {
    let scratch = Scratch::new();
    let file = scratch.write("sixteen.yaml", SIXTEEN);
    let findings = |answer: &str| brief(&graded(&file, answer, &[]));
    let lower = "9-14 13-10 11-16 15-12";
    assert_eq!(findings(&format!("6-1 2-5 8-3 4-7 {lower}")), [""; 0]);
    assert_eq!(
        findings(&format!("8-1 2-5 6-3 4-7 {lower}")),
        ["order D.1 [1,8] -4.5", "order D.1 [6,3] follows"]
    );
    // In the same bracket, and in a later one.
    assert_eq!(
        findings(&format!("8-1 2-7 6-3 4-5 {lower}")),
        [
            "order D.1 [1,8] -4.5",
            "order D.1 [2,7] -4.5",
            "order D.1 [6,3] follows",
            "order D.1 [4,5] follows"
        ]
    );
    assert_eq!(
        findings("8-1 2-5 6-3 4-7 9-16 13-10 11-14 12-15"),
        [
            "order D.1 [1,8] -4.5",
            "order D.1 [6,3] follows",
            "order D.1 [9,16] -4.5",
            "order D.1 [11,14] follows",
            "colour E.1 [12,15] -1"
        ]
    );
    let output = Program::new(&["grade", &file, "-"]).stdin(format!("8-1 2-7 6-3 4-5 {lower}"));
    snapshot("grade-two-slips", &output.run().exits(1).stdout);
}

#[test]
fn the_work_around_an_illegal_pair_is_still_judged() {
    let scratch = Scratch::new();
    let file = scratch.write("sixteen.yaml", format!("{SIXTEEN}prohibited: [[1, 6]]\n"));
    let findings = |answer: &str| brief(&graded(&file, answer, &[]));
    assert_eq!(
        findings("6-1 2-5 8-3 4-7 9-14 13-10 11-16 15-12"),
        ["illegal C.1 [6,1] -7.5", "worse C.1 [8,3] follows"]
    );
    assert_eq!(
        findings("6-1 2-7 8-3 4-5 9-16 13-10 11-14 15-12")
            .into_iter()
            .filter(|found| !found.ends_with("follows"))
            .collect::<Vec<_>>(),
        [
            "illegal C.1 [6,1] -7.5",
            "order D.1 [2,7] -4.5",
            "order D.1 [9,16] -4.5"
        ]
    );
}

#[test]
fn what_cannot_be_graded_has_its_own_exit_code() {
    let scratch = Scratch::new();
    let grade = |file: &str, answer: &str| Program::new(&["grade", file, "-"]).stdin(answer).run();
    let unreadable = grade(&nine_players(), "pairings: [5-2, eight]").exits(2);
    assert!(unreadable.stderr.contains("eight"));
    grade(&nine_players(), "round: 9\npairings: [1-2]").exits(2);
    let stuck = "total_rounds: 3\nplayers: 2\nrounds:\n  - [1-2 1-0]\n";
    let stuck = grade(&scratch.write("two.yaml", stuck), "2-1").exits(3);
    assert!(stuck.stderr.contains("1 and 2"));
}

#[test]
fn a_colour_finding_never_says_that_a_denied_wish_is_granted() {
    let scratch = crate::common::Scratch::new();
    let file = scratch.write(
        "five.yaml",
        "total_rounds: 3\nplayers: 5\nrounds: [[1-3 1-0, 4-2 0-1, 5 bye]]",
    );
    let said = |answer: &str| feedback(&file, answer);
    let both = said("pairings: [1-2, 3-5, 4 bye]\ncolours: {1-2: 5.2.4}");
    assert!(both.contains("Your 1-2 gives neither player"), "{both}");
    let one = said("pairings: [2-1, 5-3, 4 bye]\ncolours: {5-3: 5.2.4}");
    assert!(one.contains("Your 5-3 gives 3 the other colour"), "{one}");
    let none = said("pairings: ['{1,2}', 3-5, 4 bye]");
    assert!(none.contains("both wishes are to be granted"), "{none}");
    assert!(!none.contains("gives neither"), "{none}");
    for text in [both, one, none] {
        assert!(!text.contains("have their wish"), "{text}");
        assert!(!text.contains("gets the wanted colour"), "{text}");
    }
}
