//! Papers are alike, and no answer can be passed from one to another.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::exam::{made, under};
use super::yaml;
use crate::common::{Scratch, shared};

/// The exercises of each paper, by its id.
fn papers(exam: &BTreeMap<String, String>) -> BTreeMap<String, Vec<(&String, Value)>> {
    let mut all = BTreeMap::<_, Vec<_>>::new();
    for (path, text) in under(exam, "instructor/papers/") {
        let exercise = yaml(text);
        all.entry(exercise["paper"].as_str().unwrap().to_owned())
            .or_default()
            .push((path, exercise));
    }
    all
}

/// For each question, the most that one paper's model answer earns over all the other papers, in per cent.
fn best_whispers(scratch: &Scratch, exam: &BTreeMap<String, String>) -> Vec<f64> {
    let papers = papers(exam);
    let model = |path: &String| {
        let key = scratch
            .run(&["show", &format!("exam/{path}"), "--key"])
            .exits(0)
            .stdout;
        let reply = &yaml(&key)["answers"]["1"];
        reply
            .get("pairings")
            .map_or(reply.clone(), |own| serde_json::json!({ "pairings": own }))
    };
    for (from, parts) in &papers {
        let replies = Vec::from_iter(parts.iter().map(|(path, _)| model(path)));
        for to in papers.keys() {
            let answer = serde_json::json!({ "student": format!("{from} {to}"), "paper": to, "answers": replies });
            scratch.write(
                &format!("back/{from}{to}.yaml"),
                serde_yaml::to_string(&answer).unwrap(),
            );
        }
    }
    let class = scratch
        .run(&["grade", "exam", "back", "--format", "json"])
        .json();
    let mut earned = BTreeMap::<(usize, &str), f64>::new();
    for answer in class["answers"].as_array().unwrap() {
        let (from, to) = answer["student"].as_str().unwrap().split_once(' ').unwrap();
        if from == to {
            assert_eq!(answer["marks"], answer["out_of"], "{answer}");
            continue;
        }
        for (place, question) in answer["questions"].as_array().unwrap().iter().enumerate() {
            let share = question["marks"].as_f64().unwrap() / question["out_of"].as_f64().unwrap();
            *earned.entry((place, from)).or_default() += 100.0 * share / (papers.len() - 1) as f64;
        }
    }
    let best = |place| {
        earned
            .iter()
            .filter(|own| own.0.0 == place)
            .map(|own| *own.1)
            .fold(0.0, f64::max)
    };
    (0..papers.values().next().unwrap().len())
        .map(best)
        .collect()
}

#[test]
fn one_papers_answer_earns_little_on_the_others() {
    let questions = "[C12, {teach: 5.2.2, kind: spot_error}, {teach: C1, kind: why_not}]";
    let (scratch, exam) = made(&format!(
        "rules: 2026\nseed: 3\nstudents: 8\nquestions: {questions}"
    ));
    let best = best_whispers(&scratch, &exam);
    assert!(
        best.len() == 3 && best.iter().all(|&share| share < 40.0),
        "{best:?}"
    );
}

#[test]
fn a_rule_that_is_not_varied_can_be_whispered_and_gets_a_warning() {
    let blueprint =
        "rules: 2026\nseed: 3\nstudents: 3\nquestions: [{teach: C1, kind: why_not, vary: no}]";
    let (scratch, exam) = made(blueprint);
    assert_eq!(best_whispers(&scratch, &exam), [100.0]);
    let warning = scratch
        .run(&["exam", "blueprint.yaml", "-o", "again"])
        .stderr;
    assert!(warning.contains("on 3 papers"), "{warning}");
}

#[test]
#[ignore = "slow"]
fn no_rule_gives_an_answer_that_can_be_whispered() {
    let mut whispered = Vec::new();
    for (rules, why_not, spot_error) in [
        (
            2017,
            "C.1 C.4 C.5 C.6 C.7 C.11 limbo",
            "C.3 C.6 C.12 E.1 E.5",
        ),
        (2026, "C2 C7 C9", "C8 C14"),
    ] {
        let asked = [
            ("why_not", why_not),
            ("spot_error", spot_error),
            ("pair", spot_error),
        ];
        for (kind, articles) in asked {
            let questions = Vec::from_iter(
                articles
                    .split(' ')
                    .map(|own| format!("{{teach: {own}, kind: {kind}}}")),
            );
            let (scratch, exam) = made(&format!(
                "rules: {rules}\nseed: 1\nstudents: 10\nquestions: [{}]",
                questions.join(", ")
            ));
            let best = questions.into_iter().zip(best_whispers(&scratch, &exam));
            whispered.extend(best.filter(|own| own.1 >= 40.0));
            assert_traps_are_alike(&exam);
        }
    }
    assert!(whispered.is_empty(), "{whispered:?}");
}

#[test]
#[ignore = "needs ../shared"]
fn shared_blueprint_has_like_traps_and_no_answer_to_whisper() {
    let (scratch, exam) =
        made(&std::fs::read_to_string(shared("faults/marking/blueprint.yaml")).unwrap());
    let best = best_whispers(&scratch, &exam);
    assert!(best[1..].iter().all(|&share| share < 40.0), "{best:?}");
    assert_traps_are_alike(&exam);
}

fn assert_traps_are_alike(exam: &BTreeMap<String, String>) {
    let traps = |(_, exercise): &(&String, Value)| {
        let rounds = format!("{}{}", exercise["rounds"], exercise["late_entries"]);
        let has = |words: &[&str]| words.iter().any(|word| rounds.contains(word));
        (
            exercise["players"].to_string(),
            has(&["half", "absent", "zero", "first_round"]),
            has(&["+-", "-+"]),
        )
    };
    let all = BTreeSet::from_iter(
        papers(exam)
            .values()
            .map(|parts| Vec::from_iter(parts.iter().map(traps))),
    );
    assert_eq!(all.len(), 1, "{all:?}");
}

#[test]
fn all_papers_have_an_absence_or_a_forfeit_or_none_has() {
    assert_traps_are_alike(&made("rules: 2026\nseed: 11\nstudents: 30\nquestions: [cards]").1);
}

#[test]
fn listed_rules_are_dealt_out_evenly() {
    let (_, exam) =
        made("rules: 2026\nseed: 1\nstudents: 6\nquestions: [{teach: [C1, C12], kind: why_not}]");
    let taught = Vec::from_iter(
        papers(&exam)
            .into_values()
            .map(|parts| parts[0].1["teaches"][0].clone()),
    );
    assert!(taught.windows(2).all(|two| two[0] != two[1]), "{taught:?}");
    assert_eq!(taught.iter().filter(|own| *own == "C1").count(), 3);
}

#[test]
fn an_id_changes_with_what_is_asked_and_not_with_a_name() {
    let ids = |rest: &str| {
        Vec::from_iter(papers(&made(&format!("rules: 2026\nseed: 1\n{rest}")).1).into_keys())
    };
    let first = ids("students: [Ann, Bo]\nquestions: [C12]");
    assert_eq!(
        first,
        ids("title: Again\nstudents: [Anne, Bo]\nquestions: [{teach: C12, marks: 7}]")
    );
    for other in ["[C1]", "[C12, {kind: written, text: Why?}]"] {
        let other = ids(&format!("students: [Ann, Bo]\nquestions: {other}"));
        assert!(
            other.iter().all(|id| !first.contains(id)),
            "{first:?} {other:?}"
        );
    }
}

#[test]
fn the_right_choice_moves_about_unless_the_order_is_fixed() {
    let question = "kind: choice, text: Which?, choices: [x, y, right, z], answer: C";
    let (_, exam) = made(&format!(
        "seed: 1\nstudents: 8\nquestions: [{{{question}}}, {{{question}, order: fixed}}]"
    ));
    let mut letters = [String::new(), String::new()];
    for parts in papers(&exam).values() {
        for (question, letters) in parts[0].1["questions"]
            .as_array()
            .unwrap()
            .iter()
            .zip(&mut letters)
        {
            let letter = question["answer"].as_str().unwrap();
            assert_eq!(question["choices"]["ABCD".find(letter).unwrap()], "right");
            *letters += letter;
        }
    }
    assert_eq!(
        ["A", "B", "C", "D"].map(|own| letters[0].matches(own).count()),
        [2; 4]
    );
    assert_eq!(letters[1], "CCCCCCCC");
}
