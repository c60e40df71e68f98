//! Working that earns marks.

use rayon::prelude::*;

use super::{NINE_RIGHT, feedback, graded, nine_players, nine_with, number, unwrapped};
use crate::common::{Program, Scratch, example, run, snapshot};
use crate::engine::random::{RandomTournament, seeds};

/// Round 5 has 22 steps, so that each is worth one mark.
const PAID: &str = "rubric: {working_marks: 22, working: 0}\n";

/// What some working adds to the marks of a pairing.
#[track_caller]
fn earned(pairing: &str, working: &str) -> f64 {
    let scratch = Scratch::new();
    let file = nine_with(&scratch, PAID);
    let marks = |answer: &str| number(&graded(&file, answer, &[])["marks"]);
    ((marks(&format!("{pairing}{working}")) - marks(pairing)) * 100.0).round() / 100.0
}

#[test]
fn the_question_is_worth_more_and_says_so() {
    let scratch = Scratch::new();
    let file = nine_with(&scratch, PAID);
    let json = graded(&file, NINE_RIGHT, &[]);
    assert_eq!((&json["marks"], &json["out_of"]), (&14.into(), &36.into()));
    assert_eq!(json["findings"][0]["problem"], "steps");
    assert_eq!(graded(&file, "", &[])["marks"], 0);
    for option in [&[][..], &["--template"]] {
        let says_so = |file: &str| {
            let shown = run(&[&["show", file], option].concat()).exits(0).stdout;
            unwrapped(&shown).contains("Working earns marks.")
        };
        assert!(says_so(&file) && !says_so(&nine_players()));
    }
}

#[test]
fn the_model_answer_earns_all_in_any_round() {
    let in_tournament = |seed| {
        let (random, scratch) = (RandomTournament::new(seed), Scratch::new());
        let in_round = |round: &u8| {
            let convert = Program::new(&["convert", "-", "--to", "yaml"]);
            let yaml = convert.stdin(random.trf_before(*round)).run().exits(0);
            let file = scratch.write("paid.yaml", yaml.stdout + PAID);
            let key = run(&["show", &file, "--key"]);
            let is_pairable = key.code == 0;
            if is_pairable {
                let json = graded(&file, &key.stdout, &[]);
                assert_eq!(json["marks"], json["out_of"], "{seed}, {round}\n{json}");
            }
            is_pairable
        };
        (1..=random.rounds.len() as u8).filter(in_round).count()
    };
    let rounds: usize = seeds(12).into_par_iter().map(in_tournament).sum();
    assert!(rounds > 30, "{rounds}");
}

#[test]
fn each_right_step_earns_its_share() {
    for (working, steps) in [
        ("working: [{bracket: [2, 7, 8]}]", 1),
        ("working: [{s1: [9, 2], s2: [4, 5, 6]}]", 2),
        ("working: [{rejected: {7-2: C.1, 2-8: C.1}}]", 2),
        ("working: [{pairs: [2-5]}]", 0),
        ("working: [{bracket: [2, 9], downfloaters: [2, 9]}]", 2),
        (
            "working: [{bracket: [2, 9, 4, 5, 6], pairs: [5-2, 9-4]}]",
            2,
        ),
        ("colours: {8-7: E.3, 2-5: E.4, 9-4: E.1}", 2),
    ] {
        assert_eq!(earned(NINE_RIGHT, working), f64::from(steps), "{working}");
    }
}

#[test]
fn repeating_padding_and_guessing_earn_nothing_more() {
    let note = "{bracket: [2, 7, 8], rejected: {2-7: C.1}}";
    for (more, steps) in [
        (note, 2),
        ("{}, {rejected: {7-2: C.1}}", 2),
        // True, but nobody who pairs the round comes upon them.
        ("{rejected: {7-3: C.1}}, {rejected: {8-5: C.1}}", 2),
        ("{bracket: [2, 7, 8], rejected: {2-7: C.10}}", 1),
        ("{bracket: [2, 7, 8], rejected: {7-8: C.1}}", 1),
    ] {
        let working = format!("working: [{note}, {more}]");
        assert_eq!(earned(NINE_RIGHT, &working), f64::from(steps), "{more}");
    }
    assert_eq!(earned(NINE_RIGHT, "colours: {8-7: E.3, 7-8: E.4}"), 0.0);
    // These two do not meet, in the answer or in the right pairing.
    assert_eq!(earned(NINE_RIGHT, "colours: {2-4: E.1, 5-6: E.1}"), 0.0);
}

#[test]
fn a_step_that_is_right_after_a_slip_earns_half() {
    // 2-4 leaves 9 to move down in place of 6.
    let slip = "pairings: [8-7, 2-4, 5-6, 9-3, 1 bye]\n";
    assert_eq!(earned(slip, "working: [{bracket: [9, 1, 3]}]"), 0.5);
    let own = "working: [{bracket: [2, 9, 4, 5, 6], pairs: [2-4, 5-6]}]";
    assert_eq!(earned(slip, own), 1.0, "the slip itself earns nothing");
    let colours = ["E.1", "E.2", "E.3", "E.4"]
        .map(|article| earned(slip, &format!("colours: {{2-4: {article}}}")));
    assert_eq!(colours.iter().sum::<f64>(), 0.5, "{colours:?}");
}

#[test]
fn a_ruined_pairing_keeps_what_its_working_earns() {
    let illegal = "pairings: [2-7, 8-5, 9-6, 1-4, 3 bye]\n";
    assert_eq!(earned(illegal, "colours: {8-7: E.3}"), 1.0);
}

#[test]
fn working_does_not_rescue_an_answer_that_misses_the_tested_rule() {
    let scratch = Scratch::new();
    let file = nine_with(
        &scratch,
        "teaches: [E.3]\nrubric: {working_marks: 50, pass: 60}",
    );
    let key = run(&["show", &file, "--key"]).exits(0).stdout;
    let json = graded(&file, &key.replace("[5-2, 8-7", "[5-2, 7-8"), &[]);
    assert_eq!(
        (number(&json["marks"]), &json["passed"]),
        (31.5, &false.into())
    );
}

#[test]
fn the_feedback_says_what_was_earned_and_what_was_not() {
    let scratch = Scratch::new();
    let file = nine_with(&scratch, "rubric: {working_marks: 6}");
    let answer = example("nine-players.round-5.working.answer.yaml");
    for language in ["en", "fa"] {
        let output = run(&["grade", &file, &answer, "--lang", language]).exits(1);
        snapshot(&format!("grade-steps-{language}"), &output.stdout);
    }
    assert!(feedback(&file, NINE_RIGHT).contains("No working is shown"));
    let key = run(&["show", &file, "--key"]).stdout;
    assert!(feedback(&file, &key).contains("earns all of the marks for working"));
}
