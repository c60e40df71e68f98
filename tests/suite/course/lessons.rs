//! The lessons, and their order.

use std::collections::BTreeSet;

use rayon::prelude::*;
use serde_json::Value;
use swisstrace::Rule;

use super::{Student, assert_says, id, listed};
use crate::common::{Program, run, snapshot};
use crate::engine::literal::{self, Bracket, Kind};

fn lessons(edition: &str) -> Vec<Value> {
    let all = run(&["lesson", "--rules", edition, "--format", "json"])
        .exits(0)
        .json();
    all["lessons"].as_array().unwrap().clone()
}

fn slug(rule: &Value) -> String {
    rule.as_str()
        .unwrap()
        .replace('_', "-")
        .replace("prohibited-pair", "rematch")
}

/// What keeps a bracket from making the pairs that its size would allow. No event need name that.
fn shortage(bracket: &Bracket) -> Option<Rule> {
    let (members, pairs) = (bracket.members(), bracket.accepted().pairs.len());
    if pairs == (members.len() / 2).min(bracket.residents.len()) {
        return None;
    }
    let clash = |a| {
        bracket
            .residents
            .iter()
            .any(|&b| a != b && bracket.field.bars(a, b) == [Rule::SameAbsolutePreference])
    };
    Some(match bracket.candidates(pairs + 1).first() {
        Some(larger) => bracket.loses_on(larger)?,
        None if members.into_iter().any(clash) => Rule::SameAbsolutePreference,
        None => Rule::Rematch,
    })
}

/// The topics without which the round of this trace cannot be paired.
fn needs(trace: &Value, has_colours: bool, taught: &BTreeSet<String>) -> BTreeSet<String> {
    let mut needs = BTreeSet::new();
    for event in trace["events"].as_array().unwrap() {
        let is_filled = |key: &str| event[key].as_array().is_some_and(|all| !all.is_empty());
        let need = match event["event"].as_str().unwrap() {
            "first_candidate" | "rejected" if !event["objection"].is_null() => {
                needs.insert("next-candidate".into());
                // A pair that only an exchange could save is no matter to someone who knows of none.
                let is_later = event["objection"]["ground"] == "later";
                (!is_later).then(|| slug(&event["objection"]["rule"]))
            }
            "preference" if !event["preference"].is_null() => Some(slug(&event["rule"])),
            "chosen" if event["choice"]["kind"] == "exchange" => Some("exchange".into()),
            "bracket" if event["kind"] == "collapsed" => Some("CLB".into()),
            "bracket" if is_filled("moved_down") => Some("remainder".into()),
            "bracket" if event["bracket"] != 1 => Some("brackets".into()),
            "subgroups" if is_filled("limbo") => Some("Limbo".into()),
            "colours" if has_colours => Some(slug(&event["rule"])),
            "bye" => Some("bye".into()),
            _ => None,
        };
        needs.extend(need);
    }
    needs.extend((!is_solved_with(trace, taught)).then(|| "a later criterion".into()));
    let solution = literal::solve(trace).unwrap();
    let shortages = solution.brackets.iter().filter_map(shortage);
    needs.extend(shortages.map(|rule| slug(&serde_json::to_value(rule).unwrap())));
    let clash = |game: &literal::Game| {
        let [white, black] =
            [game.white, game.black].map(|own| solution.field.card(own).preference);
        white == black && serde_json::to_value(white).unwrap()["strength"] == "absolute"
    };
    needs.extend(
        solution
            .games
            .iter()
            .any(clash)
            .then(|| "topscorers".into()),
    );
    needs
}

/// Whether someone who knows only these criteria makes the right pairs. The trace cannot tell: it has
/// only the best rivals, and not those that such a person would take.
fn is_solved_with(trace: &Value, taught: &BTreeSet<String>) -> bool {
    let solution = literal::solve(trace).unwrap();
    let is_solved = |right: &Bracket| {
        let waiting = [&right.residents[..], &right.lower].concat();
        let mut own = Bracket::next(&right.field, &right.moved_down, &waiting);
        let is_last = own.lower.is_empty();
        own.criteria.retain(|&rule| {
            // Pairing all who can be paired goes without saying.
            let is_plain = rule == Rule::MostPairs || rule == Rule::Completion && is_last;
            is_plain || taught.contains(&slug(&serde_json::to_value(rule).unwrap()))
        });
        // So does finding an opponent for as many MDPs as possible.
        let m1 = right.m1(right.accepted());
        own.all_best(|candidate| own.m1(candidate) >= m1)[0] == right.accepted()
    };
    let is_usual = |own: &&Bracket| matches!(own.kind, Kind::Ordinary | Kind::Last);
    (solution
        .brackets
        .iter()
        .chain(&solution.abandoned)
        .filter(is_usual))
    .all(is_solved)
}

#[test]
fn nothing_is_asked_or_shown_before_it_is_taught() {
    let early = ["2017", "2026"].into_par_iter().flat_map_iter(|edition| {
        let (exercises, mut taught, mut early) =
            (listed(&["--rules", edition]), BTreeSet::new(), Vec::new());
        for lesson in lessons(edition) {
            let teaches = lesson["teaches"].as_array().unwrap().iter();
            let new = BTreeSet::from_iter(teaches.map(|own| slug(&own["topic"])));
            taught.extend(new.clone());
            let example = Program::new(&["explain", "-", "--format", "json"])
                .stdin(lesson["example"].as_str().unwrap());
            let mut asked = vec![(
                lesson["id"].clone(),
                needs(&example.run().exits(0).json(), true, &taught),
            )];
            for exercise in exercises
                .iter()
                .filter(|own| own["lesson"] == lesson["number"])
            {
                let trace = run(&["explain", id(exercise), "--format", "json"])
                    .exits(0)
                    .json();
                let needs = match exercise["kinds"][0].as_str().unwrap() {
                    // The test of the guided steps holds the columns of a card.
                    "cards" => BTreeSet::new(),
                    kind => needs(&trace, kind != "why_not", &taught),
                };
                if exercise["kinds"][0] != "pair" {
                    let rule = run(&[
                        "rule",
                        exercise["teaches"][0].as_str().unwrap(),
                        "--rules",
                        edition,
                        "--format",
                        "json",
                    ]);
                    asked.push((
                        exercise["id"].clone(),
                        [slug(&rule.json()["entries"][0]["rule"])].into(),
                    ));
                }
                asked.push((exercise["id"].clone(), needs));
            }
            for (name, needs) in asked {
                early.extend(
                    needs
                        .difference(&taught)
                        .map(|need| format!("{edition}: {name} needs {need}")),
                );
            }
        }
        early
    });
    assert_eq!(early.collect::<Vec<_>>(), Vec::<String>::new());
}

#[test]
fn each_edition_teaches_all_its_rules_with_its_own_numbers() {
    let has_2017_number = |text: &str| {
        let mut words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '.');
        words.any(|word| matches!(word.as_bytes(), [b'A'..=b'E', b'.', b'1'..=b'9', ..]))
    };
    for edition in ["2017", "2026"] {
        let all = |list: &Value| Vec::from_iter(list.as_array().unwrap().clone());
        let teaches = lessons(edition)
            .into_iter()
            .flat_map(|own| all(&own["teaches"]));
        let taught = BTreeSet::from_iter(teaches.map(|own| own["article"].to_string()));
        let asked = listed(&["--rules", edition])
            .into_iter()
            .flat_map(|own| all(&own["teaches"]));
        assert_eq!(taught, asked.map(|own| own.to_string()).collect());

        let handout = run(&["lesson", "--exercises", "--rules", edition])
            .exits(0)
            .stdout;
        let list = run(&["list", "--rules", edition]).exits(0).stdout;
        assert_eq!(
            [&handout, &list].map(|own| has_2017_number(own)),
            [edition == "2017"; 2]
        );
        assert_eq!(
            handout.contains("(C12)") || handout.contains("5.2."),
            edition == "2026"
        );
    }
}

#[test]
fn a_lesson_has_its_idea_method_example_and_slip() {
    snapshot(
        "lesson-exchange",
        &run(&["lesson", "exchange", "--rules", "2026"])
            .exits(0)
            .stdout,
    );
    snapshot(
        "lesson-bye-fa",
        &run(&["lesson", "2", "--rules", "2017", "--lang", "fa"])
            .exits(0)
            .stdout,
    );
    let page = run(&["lesson", "--format", "html"]).exits(0).stdout;
    assert!(page.matches("<svg").count() >= lessons("2026").len());
}

#[test]
fn a_lesson_is_found_by_its_number_its_name_or_an_exercise() {
    let student = Student::new();
    let limbo = student
        .run(&["lesson", "limbo", "--rules", "2017"])
        .exits(0)
        .stdout;
    assert_eq!(
        student.run(&["lesson", "most-pairs-2017"]).exits(0).stdout,
        limbo
    );
    student.practise(&["--rules", "2017"], &[]);
    assert_eq!(student.run(&["lesson", "7"]).exits(0).stdout, limbo);
    assert_says(
        &student.run(&["lesson", "berger"]).exits(0).stdout,
        "Berger tables",
    );
    assert_says(
        &student.run(&["lesson", "99"]).exits(2).stderr,
        "from 1 to 18",
    );
}

#[test]
fn an_exercise_done_under_its_released_id_is_done_in_both_editions() {
    let student = Student::new();
    student.practise(&["first-round"], &["1-5 6-2 3-7 8-4"]);
    assert_says(
        &student.run(&["list"]).stdout,
        "first-round-2026 A first round 3.3 done",
    );
    student.practise(&["first-bye-2026"], &["1-4 5-2 3-6 7 bye"]);
    assert_eq!(student.progress()["exercises"]["first-bye"]["done"], true);
}
