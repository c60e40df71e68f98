//! A reply that is partly right is said to be so.

use super::{EXERCISE, feedback, graded, unwrapped};
use crate::common::{Program, Scratch, run};

#[test]
fn in_the_feedback_and_in_json() {
    for (number, reply, words) in [
        (
            3,
            "{wrong: [1-7], article: E.2}",
            Some("found where the error is"),
        ),
        (3, "{wrong: [1-7]}", Some("found where the error is")),
        (
            3,
            "{wrong: [2], article: E.1}",
            Some("Your article is accepted"),
        ),
        (3, "{wrong: [2], article: E.2}", None),
        (4, "C.14", Some("A true reason against")),
        (4, "C.1", None),
        (
            2,
            "{2: {score: 3.5, difference: 1}}",
            Some("you have the right score"),
        ),
        (2, "{2: {score: 3, difference: 1}}", None),
    ] {
        let answer = format!("answers:\n  {number}: {reply}");
        let json = graded(EXERCISE, &answer, &[]);
        let mut findings = json["findings"].as_array().unwrap().iter();
        let is_partly_right = findings.any(|found| found["partly_right"] == true);
        assert_eq!(is_partly_right, words.is_some(), "{reply}");
        let said = feedback(EXERCISE, &answer);
        match words {
            Some(words) => assert!(said.contains(words), "{reply}: {said}"),
            None => assert!(!said.contains("half right") && !said.contains("partly right")),
        }
    }
}

#[test]
fn at_the_prompt() {
    let listed = run(&["list", "--format", "json"]).json();
    let exercises = listed["exercises"].as_array().unwrap();
    let spot = exercises.iter().find(|own| own["kinds"][0] == "spot_error");
    let id = spot.unwrap()["id"].as_str().unwrap();
    let key: serde_json::Value =
        serde_yaml::from_str::<serde_yaml::Value>(&run(&["show", id, "--key"]).stdout)
            .map(|key| serde_json::to_value(key).unwrap())
            .unwrap();
    let reply = &key["answers"]["1"];
    let place = format!("{}-{}", reply["wrong"][0], reply["wrong"][1]);
    let home = Scratch::new();
    let said = |typed: String| {
        let program = Program::new(&["practice", id]).env("SWISSTRACE_DATA", home.path(""));
        unwrapped(&program.stdin(typed).run().stdout)
    };
    let half = said(format!("{place} 1.1\n"));
    assert!(
        half.contains("Partly right. You have found where"),
        "{half}"
    );
    let wrong = said("none\n".into());
    assert!(
        wrong.contains("Not yet.") && !wrong.contains("Partly"),
        "{wrong}"
    );
}
