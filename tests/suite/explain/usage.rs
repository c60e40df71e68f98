//! The options of `explain` and `why`, their JSON, and what they refuse.

use serde_json::{Value, json};

use super::{on_example, unwrapped};
use crate::common::{Program, example, run};

fn why_json(options: &[&str]) -> Value {
    let options = [options, &["--format", "json"]].concat();
    serde_json::from_str(&on_example("why", "nine-players", &options)).unwrap()
}

#[test]
fn the_json_of_explain_is_the_trace() {
    let printed = on_example("explain", "nine-players", &["--format", "json"]);
    let trace: swisstrace::Trace = serde_json::from_str(&printed).unwrap();
    assert_eq!(trace, swisstrace::trace(trace.position()).unwrap());
    assert_eq!(trace.position().round(), swisstrace::Round(5));
}

#[test]
fn a_wish_may_be_written_in_several_ways() {
    for pair in ["2-4", "2 4", "{2,4}", "2 v 4", "۲-۴"] {
        let answer = why_json(&["--not", pair]);
        assert_eq!(
            (&answer["article"], &answer["players"]),
            (&json!("C.6"), &json!([2, 4]))
        );
    }
    for bye in ["6 bye", "bye 6", "6-0", "6 BYE", "۶ استراحت"] {
        let answer = why_json(&["--not", bye]);
        assert_eq!(
            (&answer["article"], &answer["players"]),
            (&json!("C.2"), &json!([6]))
        );
    }
}

#[test]
fn a_wish_that_is_granted_has_no_article() {
    for wish in ["8-7", "7-8", "1 bye"] {
        assert_eq!(why_json(&["--not", wish])["article"], Value::Null);
    }
    let reversed = unwrapped(&on_example("why", "nine-players", &["--not", "7-8"]));
    assert!(reversed.contains("with the other colours: 8-7") && reversed.contains("(E.3)"));
}

#[test]
fn a_player_is_told_opponent_colour_and_board() {
    let answer = why_json(&["--player", "7"]);
    let game = ["opponent", "colour", "board"].map(|field| answer[field].clone());
    assert_eq!(game, [json!(8), json!("black"), json!(2)]);
    let with_bye = unwrapped(&on_example("why", "nine-players", &["--player", "1"]));
    assert!(
        with_bye.contains("1 has the bye") && with_bye.contains("1 met 6 in round 4"),
        "{with_bye}"
    );
}

#[test]
fn a_question_that_makes_no_sense_is_refused() {
    let cases: [(&str, &[&str], &str); 9] = [
        ("nine-players", &["why", "--not", "2-14"], "no player 14"),
        ("nine-players", &["why", "--player", "14"], "no player 14"),
        (
            "nine-players",
            &["why", "--not", "2-2"],
            "two different players",
        ),
        ("nine-players", &["why", "--not", "2"], "such as 2-4"),
        ("nine-players", &["why"], "--player"),
        (
            "nine-players",
            &["why", "--not", "2-4", "--player", "2"],
            "cannot be used with",
        ),
        (
            "eight-players",
            &["why", "--not", "2 bye"],
            "even number of players",
        ),
        (
            "nine-players",
            &["explain", "--bracket", "6"],
            "this round has 5",
        ),
        (
            "nine-players",
            &["explain", "--bracket", "0"],
            "no bracket 0",
        ),
    ];
    for (name, args, phrase) in cases {
        let file = example(&format!("{name}.yaml"));
        let refused = run(&[args, &[&file]].concat()).exits(2);
        assert!(
            unwrapped(&refused.stderr).contains(phrase),
            "{}",
            refused.stderr
        );
    }
}

#[test]
fn a_round_that_cannot_be_paired_ends_with_exit_3() {
    let stuck = "players: 2\ntotal_rounds: 2\nrounds:\n  - [1-2 1-0]\n";
    for args in [
        &["explain", "-"][..],
        &["explain", "-", "--compare-editions"],
        &["why", "-", "--player", "1"],
    ] {
        let refused = Program::new(args).stdin(stuck).run().exits(3);
        assert!(
            refused.stderr.contains("Players 1 and 2"),
            "{}",
            refused.stderr
        );
    }
}
