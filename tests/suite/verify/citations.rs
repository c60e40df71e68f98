//! An explanation cites no article that its trace lacks.

use std::collections::BTreeSet;

use rayon::prelude::*;
use serde_json::Value;
use swisstrace::{Edition, Rule};

use crate::common::{Program, run};
use crate::engine::random::{RandomTournament, seeds};

/// The article of each rule that is named anywhere in some events, their evidence included.
fn recorded(value: &Value, edition: Edition, found: &mut BTreeSet<&'static str>) {
    let rule = serde_json::from_value::<Rule>(value["rule"].clone());
    found.extend(rule.ok().and_then(|rule| rule.article(edition)));
    match value {
        Value::Array(items) => items.iter().for_each(|own| recorded(own, edition, found)),
        Value::Object(fields) => fields
            .values()
            .for_each(|own| recorded(own, edition, found)),
        _ => {}
    }
}

/// The articles of an edition that a page sets as notation.
fn cited<'a>(page: &'a str, known: &BTreeSet<String>) -> BTreeSet<&'a str> {
    let rests = page.split("<bdi class=\"notation\" dir=\"ltr\">").skip(1);
    let notation = rests.filter_map(|rest| rest.split('<').next());
    notation.filter(|own| known.contains(*own)).collect()
}

fn articles(edition: Edition) -> BTreeSet<String> {
    let list = run(&["rule", "--rules", &edition.to_string(), "--format", "json"]).json();
    let entries = list["entries"].as_array().unwrap().iter();
    entries
        .map(|own| own["article"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn every_article_that_an_explanation_cites_is_in_the_trace() {
    let known =
        [Edition::Dutch2017, Edition::Dutch2026].map(|edition| (edition, articles(edition)));
    let in_tournament = |seed| {
        let (tournament, mut seen) = (RandomTournament::new(seed), Vec::new());
        let (edition, known) = known
            .iter()
            .find(|own| own.0 == tournament.edition)
            .unwrap();
        let rounds = (1..).zip(&tournament.rounds);
        for (number, _) in rounds.filter(|(_, round)| round.right.is_some()) {
            let explain = |format| {
                let program = Program::new(&["explain", "-", "--format", format]);
                program.stdin(tournament.trf_before(number)).run().exits(0)
            };
            let (page, mut in_trace) = (explain("html").stdout, BTreeSet::new());
            recorded(&explain("json").json()["events"], *edition, &mut in_trace);
            for article in cited(&page, known) {
                assert!(
                    in_trace.contains(article),
                    "seed {seed}, round {number}: {article}"
                );
                seen.push(article.to_owned());
            }
        }
        seen
    };
    let seen: BTreeSet<String> = seeds(16).into_par_iter().flat_map(in_tournament).collect();
    for article in ["A.2", "A.8", "A.9", "B.6", "C.1", "E.2", "1.2", "3.7", "C4"] {
        assert!(seen.contains(article), "{article} is not among {seen:?}");
    }
}
