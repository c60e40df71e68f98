//! A key lists all that is accepted, and a generated question has one arguable answer.

use rayon::prelude::*;
use swisstrace::{Edition, Rule};

use super::truth::CITED;
use super::{EXERCISE, graded, nine_with, unwrapped};
use crate::common::{Program, Scratch, run};

/// The key to a lone question, its article, and those that its comment names.
fn key(file: &str) -> (String, String, Vec<String>) {
    let key = run(&["show", file, "--key"]).exits(0).stdout;
    let after = |start| key.split_once(start).and_then(|rest| rest.1.lines().next());
    let article = after("article: ").unwrap().to_owned();
    let words = after("# Question 1: ")
        .unwrap_or_default()
        .split([' ', ',']);
    let others = words.filter(|word| word.contains(char::is_numeric));
    let others = others.map(String::from).collect();
    (key, article, others)
}

#[test]
fn the_key_names_exactly_the_other_articles_that_earn_full_marks() {
    let questions = [
        "{kind: why_not, round: 3, pair: 4-6}",
        "{kind: why_not, pair: 2-4}",
        "{kind: why_not, pair: 2-7}",
        "{kind: why_not, round: 2, pair: 1-4}",
        "{kind: spot_error, published: [8-7, 2-4, 5-6, 9-3, 1 bye]}",
        "{kind: spot_error, published: [2-5, 7-8, 9-4, 3-6, 1 bye]}",
    ];
    let listed = questions.par_iter().map(|question| {
        let scratch = Scratch::new();
        let file = nine_with(&scratch, &format!("questions: [{question}]"));
        let (key, own, mut others) = key(&file);
        let earns_all = |article: &&str| {
            let answer = key.replace(&format!("article: {own}"), &format!("article: {article}"));
            let json = graded(&file, &answer, &[]);
            *article != own && json["marks"] == json["out_of"]
        };
        let articles = CITED
            .iter()
            .filter_map(|rule| rule.article(Edition::Dutch2017));
        let mut earning = Vec::from_iter(articles.filter(earns_all));
        earning.sort();
        others.sort();
        assert_eq!(others, earning, "{question}");
        usize::from(!others.is_empty())
    });
    assert!(listed.sum::<usize>() >= 3);
}

#[test]
fn the_solution_names_them_too() {
    let scratch = Scratch::new();
    let home = scratch.path("");
    let listed = run(&["list", "--format", "json"]).json();
    let mut exercises = listed["exercises"].as_array().unwrap().iter();
    let (id, others) = (exercises.by_ref())
        .filter(|own| own["kinds"][0] == "why_not")
        .map(|own| own["id"].as_str().unwrap())
        .find_map(|id| Some((id, key(id).2.pop()?)))
        .unwrap();
    let program = Program::new(&["practice", id]).env("SWISSTRACE_DATA", home);
    let said = unwrapped(&program.stdin("solution\n").run().stdout);
    assert!(
        said.contains(&format!("{others} earns full marks too")),
        "{said}"
    );
    let key = run(&["show", EXERCISE, "--key"]).stdout;
    assert!(key.contains("# Question 4: Citing C.14"), "{key}");
}

#[test]
fn no_second_criterion_answers_a_generated_question() {
    let rules = [
        Rule::Rematch,
        Rule::SameAbsolutePreference,
        Rule::DeniedStrongPreference,
    ];
    let cases = rules.map(|rule| ["why_not", "spot_error"].map(|kind| (rule, kind)));
    cases.as_flattened().par_iter().for_each(|&(rule, kind)| {
        let (scratch, taught) = (Scratch::new(), rule.article(Edition::Dutch2026).unwrap());
        for seed in ["1", "2"] {
            let args = [
                "generate", "--teach", taught, "--kind", kind, "--seed", seed,
            ];
            let exercise = run(&args).exits(0).stdout;
            let (_, own, others) = key(&scratch.write("exercise.yaml", &exercise));
            assert_eq!((own.as_str(), others), (taught, vec![]), "{exercise}");
        }
    });
}
