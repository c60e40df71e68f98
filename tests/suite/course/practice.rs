//! The dialogue of `practice`.

use serde_json::{Value, json};

use super::{Student, assert_says, id, listed, right_pairs, unwrapped};
use crate::common::{run, snapshot};

const RIGHT: &str = "✓ Right.";

#[test]
fn a_newcomer_goes_from_a_wrong_answer_through_a_hint_to_the_next_exercise() {
    let typed = [
        "1-5 2-6 3-7 4-8",
        "hnit",
        "hint",
        "1-5 6-2",
        "3-7 8-4",
        "",
        "progress",
        "quit",
    ];
    snapshot("course-practice", &Student::new().practise(&[], &typed));
    let typed = ["۱-۵ ۲-۶ ۳-۷ ۴-۸", "راهنمایی", "۱-۵، ۶-۲، ۳-۷، ۸-۴", "خروج"];
    snapshot(
        "course-practice-fa",
        &Student::new().practise(&["--lang", "fa"], &typed),
    );
}

#[test]
fn the_pairs_may_be_spelt_as_in_answer_files() {
    for typed in [
        "1-4 5-2 3-6 7",
        "(1,4), (5,2), (3,6), 7 bye",
        "[1-4, 5-2, 3-6, bye 7]",
        "1 4\r\n5 2\r\n3 6\r\n7 0\r\n",
    ] {
        assert_says(&Student::new().practise(&["first-bye"], &[typed]), RIGHT);
    }
}

/// The lines that answer an exercise, worked out from what other commands say.
fn right_lines(exercise: &Value) -> Vec<String> {
    let (id, article) = (id(exercise), exercise["teaches"][0].as_str().unwrap());
    match exercise["kinds"][0].as_str().unwrap() {
        "pair" => vec![right_pairs(id)],
        "why_not" => vec![article.to_owned()],
        "spot_error" => {
            let hints = run(&["hint", id, "--level", "3"]).stdout;
            let step = hints.split("Hint 3 of 3").nth(1).unwrap();
            let heading = step.trim().split(':').next().unwrap();
            vec![format!("{heading} {article}")]
        }
        _ => vec!["solution".to_owned()],
    }
}

#[test]
fn each_edition_can_be_worked_through_and_ends_in_fresh_exercises() {
    for edition in ["2017", "2026"] {
        let exercises = listed(&["--rules", edition]);
        let lines: Vec<String> = exercises
            .iter()
            .flat_map(|e| [right_lines(e), vec![String::new()]].concat())
            .collect();
        let lines: Vec<&str> = lines.iter().map(String::as_str).chain(["quit"]).collect();
        let printed = Student::new().practise(&["--rules", edition], &lines);
        let solved = exercises
            .iter()
            .filter(|e| e["kinds"][0] != "cards")
            .count();
        assert_eq!(printed.matches(RIGHT).count(), solved, "{printed}");
        assert_says(
            &printed,
            &format!("done {0} of the course's {0}", exercises.len()),
        );
        assert_eq!(
            unwrapped(&printed).contains("C14 (repeating"),
            edition == "2026"
        );
        assert_says(&printed, "begin with the rule that you missed");
        assert_says(&printed, "A fresh exercise on");
    }
}

#[test]
fn cards_are_asked_one_by_one_and_only_the_wrong_ones_again() {
    // Player 1 had Black, White, White; 3 and 6 had B B W and W W B; 4 had W B W.
    let typed = [
        "2.5 +1 B absolute",
        "2.5 -1 W",
        "2½, -1, white, strong",
        "1 +1 B mild",
        "1 1 B strong",
        "hint",
        "1 +1 B strong",
    ];
    let printed = Student::new().practise(&["pairing-cards-2026"], &typed);
    assert_says(&printed, "That is not a whole card.");
    assert_says(&printed, "The card of player 4 is wrong.");
    assert_says(
        &printed,
        "Look again at the card of player 4. Player 4> 1 +1 B strong ✓ Right.",
    );
}

#[test]
fn a_line_that_is_no_answer_costs_nothing() {
    let student = Student::new();
    let junk = "9".repeat(10_000);
    let printed = student.practise(
        &[],
        &[
            "what?",
            "1-5 1-6 3-7 8-4",
            &junk,
            "why 3-3",
            "why 8 bye",
            "rule",
            "1-5 6-2 3-7 8-4",
        ],
    );
    assert_says(&printed, "Player 1 appears twice");
    assert_eq!(printed.matches("Name two players").count(), 2);
    student.practise(&["floats-why-not-2026"], &["C99", "because", "c 15"]);
    student.practise(
        &["colours-spot-the-error-2026"],
        &["5-6", "5.2.2", "5.2.2, 5-6"],
    );
    for id in [
        "first-round",
        "floats-why-not-2026",
        "colours-spot-the-error-2026",
    ] {
        let unaided = json!({"done": true, "skipped": false, "helped": false});
        assert_eq!(student.progress()["exercises"][id], unaided, "{id}");
    }
}

#[test]
fn the_solution_why_not_and_the_rule_are_at_hand() {
    let typed = [
        "why not 2-7",
        "rule",
        "rule limbo",
        "2-9 5-7 3-8 1-6 4",
        "solution",
    ];
    let printed = Student::new().practise(&["met-before"], &typed);
    for words in [
        "Because of C.1",
        "may not be paired again",
        "B.2",
        "Your last answer",
        "1-6 6-1 ✗",
    ] {
        assert_says(&printed, words);
    }
}

#[test]
fn why_takes_a_pair_or_a_bye_however_it_is_written() {
    let typed = [
        "why 2 and 7",
        "why {2,7}",
        "why 2 و 7",
        "why 6 bye",
        "why bye 6",
        "why 6-0",
    ];
    let printed = Student::new().practise(&["met-before"], &typed);
    assert_eq!(printed.matches("Because of C.1").count(), 3, "{printed}");
    assert_eq!(printed.matches("Because of C.2").count(), 3, "{printed}");
}

#[test]
fn a_skipped_exercise_comes_back_after_the_others() {
    let student = Student::new();
    assert_says(&student.practise(&[], &["skip"]), "(initial-colour-2026)");
    assert!(!student.practise(&[], &[]).contains("(first-round-2026)"));
    student.practise(&[], &vec!["skip"; listed(&["--rules", "2026"]).len() - 1]);
    assert_says(&student.practise(&[], &[]), "(first-round-2026)");
}
