//! The built-in exercises, `list` and `show`.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{Student, assert_says, id, listed, right_pairs};
use crate::common::{Scratch, example, root, run, snapshot};

fn trace(id: &str) -> Vec<Value> {
    let trace = run(&["explain", id, "--format", "json"]).exits(0).json();
    trace["events"].as_array().unwrap().clone()
}

#[test]
fn every_file_is_in_the_course_under_its_own_id_and_passes_lint() {
    let folder = root().join("exercises/course").read_dir().unwrap();
    let files: BTreeSet<String> = folder
        .map(|f| f.unwrap().file_name().into_string().unwrap())
        .collect();
    let exercises = listed(&[]);
    let names: Vec<String> = exercises
        .iter()
        .map(|e| format!("{}.yaml", id(e)))
        .collect();
    assert_eq!(names.len(), files.len());
    assert_eq!(BTreeSet::from_iter(names), files);
    for id in exercises.iter().map(id) {
        let source = std::fs::read_to_string(root().join(format!("exercises/course/{id}.yaml")));
        assert!(source.unwrap().contains(&format!("\nid: {id}\n")), "{id}");
        assert_eq!(run(&["lint", id]).exits(0).stderr, "", "{id}");
    }
}

#[test]
fn an_id_is_promised_for_ever() {
    let ids: BTreeSet<String> = listed(&[]).iter().map(|e| id(e).to_owned()).collect();
    let promised = std::fs::read_to_string(root().join("tests/suite/course/promised-ids.txt"));
    assert_eq!(ids, promised.unwrap().lines().map(str::to_owned).collect());
}

#[test]
fn each_edition_has_an_exercise_on_every_rule_and_of_every_kind() {
    for edition in ["2017", "2026"] {
        let mut own = listed(&["--rules", edition]);
        own.retain(|exercise| id(exercise).ends_with(edition));
        let all = |key: &str| -> BTreeSet<&str> {
            let values = own.iter().flat_map(|e| e[key].as_array().unwrap());
            values.map(|value| value.as_str().unwrap()).collect()
        };
        let catalogue = run(&["rule", "--rules", edition, "--format", "json"]).json();
        let is_in_catalogue = |entry: &&Value| {
            serde_json::from_value::<swisstrace::Rule>(entry["rule"].clone()).is_ok()
        };
        let rules = catalogue["entries"]
            .as_array()
            .unwrap()
            .iter()
            .filter(is_in_catalogue);
        let articles: BTreeSet<&str> = rules.map(|e| e["article"].as_str().unwrap()).collect();
        assert_eq!(all("teaches"), articles, "{edition}");
        assert_eq!(
            all("kinds"),
            ["cards", "pair", "spot_error", "why_not"].into()
        );
    }
}

#[test]
fn the_steps_that_have_no_article_of_their_own_are_taught_too() {
    let has = |id: &str, test: &dyn Fn(&Value) -> bool| assert!(trace(id).iter().any(test), "{id}");
    let count = |players: &Value| players.as_array().map_or(0, Vec::len);
    for edition in ["2017", "2026"] {
        has(&format!("limbo-{edition}"), &|e| {
            count(&e["limbo"]) > 0 && count(&e["s1"]) > 0
        });
        has(&format!("remainder-{edition}"), &|e| {
            e["stage"] == "remainder" && count(&e["s1"]) > 1
        });
        has(&format!("prohibited-pair-{edition}"), &|e| {
            e["rule"] == "prohibited_pair"
        });
    }
    has("penultimate-bracket-2017", &|e| e["kind"] == "penultimate");
    has("collapsed-bracket-2017", &|e| {
        e["kind"] == "collapsed" && count(&e["players"]) > 3
    });
}

#[test]
fn the_rounds_of_the_example_tournaments_are_exercises_in_both_editions() {
    let ids = "first-round colour-preferences mild-preferences first-bye no-preference same-colour-wanted \
        odd-field moving-down floating-twice met-before no-perfect-candidate";
    let mut opening = ids.split(' ');
    for (name, rounds) in [("eight", 3), ("seven", 3), ("nine", 5)] {
        let file = example(&format!("{name}-players.yaml"));
        for (round, id) in (1..=rounds).zip(&mut opening) {
            let pair =
                |args: &[&str]| run(&[&["pair", "--format", "javafo"], args].concat()).exits(0);
            let expected = pair(&[&file, "--round", &round.to_string()]).stdout;
            assert_eq!(pair(&[id]).stdout, expected, "{id}");
            assert_eq!(pair(&[&format!("{id}-2026")]).stdout, expected, "{id}");
        }
    }
}

#[test]
fn the_list_follows_one_edition() {
    let student = Student::new();
    snapshot("course-list", &student.run(&["list"]).exits(0).stdout);
    student.practise(&["--rules", "2017"], &[]);
    let list = student.run(&["list"]).exits(0).stdout;
    assert!(
        list.contains("collapsed-bracket-2017") && !list.contains("-2026"),
        "{list}"
    );
}

#[test]
fn show_puts_each_kind_of_question() {
    let ids = [
        "floating-twice",
        "unplayed-rounds-2026",
        "floats-why-not-2026",
        "colours-spot-the-error-2026",
    ];
    let shown = ids.map(|id| run(&["show", id]).exits(0).stdout);
    snapshot("course-show", &shown.join("\n"));
    snapshot(
        "course-show-fa",
        &run(&["show", ids[0], "--lang", "fa"]).exits(0).stdout,
    );
}

#[test]
fn show_names_neither_the_rule_nor_the_pairs() {
    for exercise in listed(&[]) {
        let shown = run(&["show", id(&exercise)]).exits(0).stdout;
        let words: Vec<&str> = shown.split([' ', '\n', '(', ')']).collect();
        assert!(!shown.contains("course-"), "{shown}");
        if exercise["kinds"][0] == "pair" {
            let pairs = right_pairs(id(&exercise));
            let mut boards = pairs.split(' ').filter(|word| word.contains('-'));
            assert!(!boards.any(|board| words.contains(&board)), "{shown}");
        } else if exercise["kinds"][0] != "cards" {
            assert!(
                !words.contains(&exercise["teaches"][0].as_str().unwrap()),
                "{shown}"
            );
        }
    }
}

#[test]
fn the_cards_of_the_opening_s_final_round_fit_a_small_terminal() {
    let shown = run(&["show", "no-perfect-candidate"]).exits(0).stdout;
    assert_says(&shown, "players 2, 7, 8 and 9 are topscorers");
    let mut rows = shown.lines().filter(|line| line.starts_with("  "));
    assert!(rows.all(|row| row.chars().count() <= 80), "{shown}");
}

#[test]
fn show_takes_any_file_and_states_its_special_terms() {
    let scratch = Scratch::new();
    let terms = "players: [Ann, Bo, Cy, Di]\ntotal_rounds: 3\nscoring: 3-1-0\nprohibited: [1-3]\n\
        acceleration: [{players: 1-2, rounds: 1, points: 3}]\n";
    let shown = run(&["show", &scratch.write("club.yaml", terms)])
        .exits(0)
        .stdout;
    for words in [
        "A win scores 3, a draw 1",
        "3 for 1 and 2",
        "keep players 1 and 3 apart",
        "4 Di",
    ] {
        assert_says(&shown, words);
    }
    let recorded = run(&["show", &example("nine-players.yaml"), "--round", "2"])
        .exits(0)
        .stdout;
    assert_says(&recorded, "Player Round 1 1 5 W 0 2 6 B 1");
    run(&["show", &example("nine-players.yaml"), "--round", "7"]).exits(2);
}

#[test]
fn a_filled_in_template_is_marked_against_the_id() {
    let template = run(&["show", "moving-down", "--template"]).exits(0).stdout;
    let filled = template.replace("pairings:", "pairings: [2-8, 5-9, 7-1, 4-3, 6 bye]");
    let scratch = Scratch::new();
    run(&[
        "grade",
        "moving-down",
        &scratch.write("blank.yaml", template),
    ])
    .exits(1);
    run(&[
        "grade",
        "moving-down",
        &scratch.write("filled.yaml", filled),
    ])
    .exits(0);
}

#[test]
fn a_real_file_wins_over_an_id_and_a_mistyped_id_gets_a_suggestion() {
    let scratch = Scratch::new();
    scratch.write("first-round", "players: 2\ntotal_rounds: 1\n");
    let paired = scratch.run(&["pair", "first-round", "--format", "javafo"]);
    assert_eq!(paired.exits(0).stdout, "1\n1 2\n");
    for (typed, meant) in [
        ("frist-bye", "Did you mean first-bye-2026 or first-bye?"),
        ("rematch", "Did you mean rematch-2026 or rematch-2017?"),
        ("zzzzzz", "run swisstrace list"),
    ] {
        assert_says(&scratch.run(&["explain", typed]).exits(2).stderr, meant);
        assert_says(
            &Student::new().run(&["practice", typed]).exits(2).stderr,
            meant,
        );
    }
}
