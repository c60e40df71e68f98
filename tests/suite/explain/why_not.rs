//! The article that `why --not` gives, held against the corpus and the literal engine.

use std::collections::BTreeSet;
use std::path::Path;

use rayon::prelude::*;
use serde_json::Value;
use swisstrace::{Edition, Rule};

use super::Sample;
use crate::common::{run, shared};
use crate::engine::corpus::{kept, table};
use crate::engine::literal::{Field, Id, Sheet, Solution, without};
use crate::engine::random::{Dice, seeds};

fn check_table(corpus: &Path) {
    table(corpus, "why-not.tsv").par_iter().for_each(|row| {
        let (file, round) = (row.file.to_str().unwrap(), row.round.to_string());
        let answer = run(&[
            "why",
            file,
            "--round",
            &round,
            "--not",
            &row.answer,
            "--format",
            "json",
        ]);
        assert_eq!(answer.exits(0).json()["article"], row.article, "{row:?}");
    });
}

#[test]
fn the_kept_table_has_its_articles() {
    check_table(&kept());
}

#[test]
#[ignore = "needs ../shared"]
fn shared_table_has_its_articles() {
    check_table(&shared("corpus"));
}

/// Every legal way to finish `begun` with these players.
fn completions(field: &Field, players: &[Id], begun: Sheet) -> Vec<Sheet> {
    let Some((&player, rest)) = players.split_first() else {
        return vec![begun];
    };
    let mut sheets = Vec::new();
    if players.len() % 2 == 1 && field.may_have_bye(player) {
        let bye = Some(player);
        sheets.extend(completions(
            field,
            rest,
            Sheet {
                bye,
                ..begun.clone()
            },
        ));
    }
    for &other in rest.iter().filter(|&&other| field.may_meet(player, other)) {
        let mut sheet = begun.clone();
        sheet.boards.push([player, other]);
        sheets.extend(completions(field, &without(rest, &[other]), sheet));
    }
    sheets
}

/// The kind of question, and the rule that answers it. `wish` is one pair, or a bye.
fn expected(solution: &Solution, wish: &Sheet) -> (&'static str, Option<Rule>) {
    let field = &solution.field;
    // 2017 has a completion criterion in the PPB only.
    let is_2017 = field.edition() == Edition::Dutch2017;
    let incomplete = if is_2017 {
        Rule::RoundPairing
    } else {
        Rule::Completion
    };
    if let Some(&rule) = solution.breaches(wish).first() {
        return ("barred", Some(rule));
    }
    if let Some(&pair) = wish
        .boards
        .iter()
        .find(|&&pair| solution.bracket_of(pair).is_some())
    {
        let is_last = solution.bracket_of(pair).unwrap().lower.is_empty();
        let rule = solution.why_not(pair);
        return (
            "one bracket",
            if is_last && rule == Some(Rule::Completion) {
                Some(incomplete)
            } else {
                rule
            },
        );
    }
    let kind = if wish.bye.is_some() { "bye" } else { "across" };
    let named = [wish.boards.as_flattened(), wish.bye.as_slice()].concat();
    let sheets = completions(field, &without(&field.players(), &named), wish.clone());
    // The best of them keep the right pairing for as many brackets as they can, and
    // in 2026 then the bye as low as they can.
    let departure = |sheet: &Sheet| {
        (solution.brackets.iter()).position(|bracket| bracket.part_of(sheet) != *bracket.accepted())
    };
    if sheets.iter().any(|sheet| departure(sheet).is_none()) {
        return (kind, None);
    }
    let Some(latest) = sheets.iter().filter_map(departure).max() else {
        return ("impossible", Some(incomplete));
    };
    let bracket = &solution.brackets[latest];
    let departing = sheets
        .iter()
        .filter(|sheet| departure(sheet) == Some(latest));
    let bye_score = |sheet: &Sheet| sheet.bye.filter(|_| !is_2017).map(|id| field.score(id));
    let lowest = departing.clone().map(bye_score).min();
    let departing = departing.filter(|sheet| Some(bye_score(sheet)) == lowest);
    let candidates: Vec<_> = departing.map(|sheet| bracket.part_of(sheet)).collect();
    let best = bracket.all_best(|candidate| candidates.contains(candidate));
    (kind, bracket.loses_on(best[0]))
}

fn sheet_of(pairing: &Value) -> Sheet {
    let id = |value: &Value| Some(value.as_u64()? as Id);
    let boards = pairing["boards"].as_array().unwrap().iter();
    Sheet {
        boards: boards
            .map(|board| ["white", "black"].map(|side| id(&board[side]).unwrap()))
            .collect(),
        bye: id(&pairing["bye"]),
    }
}

fn check_wish(sample: &Sample, solution: &Solution, wish: &Sheet) -> &'static str {
    let asked = wish
        .bye
        .map_or(wish.to_string(), |player| format!("{player} bye"));
    let place = format!("{}, --not {asked}\n{}", sample.place, sample.trf);
    let answer = sample
        .run("why", &["--not", &asked, "--format", "json"])
        .json();
    let (kind, rule) = expected(solution, wish);
    let article = rule.map(|rule| solution.field.article(rule));
    let shown = Some(&answer["pairing"])
        .filter(|pairing| !pairing.is_null())
        .map(sheet_of);
    // Where the wish itself lifts the bye's score, the first candidate to depart may show it or not.
    let bye_score = |bye: Option<Id>| bye.map(|player| solution.field.score(player));
    let lifts_bye = shown
        .as_ref()
        .is_some_and(|shown| bye_score(shown.bye) > bye_score(solution.bye));
    let may_cite_bye =
        lifts_bye && kind != "one bracket" && solution.field.edition() == Edition::Dutch2026;
    if !(may_cite_bye && answer["article"] == "C5") {
        assert_eq!(answer["article"].as_str(), article, "{kind}: {place}");
    }
    if let Some(shown) = shown {
        let bracket = &solution.brackets[answer["bracket"].as_u64().unwrap() as usize - 1];
        let lost_on = bracket.loses_on(&bracket.part_of(&shown)).unwrap();
        assert_eq!(
            answer["article"],
            solution.field.article(lost_on),
            "{place}"
        );
        let has =
            |&[a, b]: &[Id; 2]| shown.boards.contains(&[a, b]) || shown.boards.contains(&[b, a]);
        assert!(
            wish.boards.iter().all(has) && wish.bye.is_none_or(|_| wish.bye == shown.bye),
            "{place}"
        );
        assert_eq!(solution.breaches(&shown), [], "{place}");
        let players = [shown.boards.as_flattened(), shown.bye.as_slice()].concat();
        assert_eq!(
            solution.field.ranked(players),
            solution.field.players(),
            "{place}"
        );
    }
    kind
}

fn check_seed(seed: u64) -> Vec<&'static str> {
    let mut dice = Dice::new(seed);
    let mut kinds = Vec::new();
    for sample in Sample::all(seed).iter().skip(1) {
        let solution = sample.solution();
        let players = solution.field.players();
        if players.len() < 3 {
            continue;
        }
        let mut wishes = Vec::new();
        for _ in 0..2 {
            let first = dice.pick(&players);
            let boards = vec![[first, dice.pick(&without(&players, &[first]))]];
            wishes.push(Sheet { boards, bye: None });
        }
        if solution.field.is_odd() {
            wishes.push(Sheet {
                boards: Vec::new(),
                bye: Some(dice.pick(&players)),
            });
        }
        kinds.extend(
            wishes
                .iter()
                .map(|wish| check_wish(sample, &solution, wish)),
        );
    }
    kinds
}

#[test]
fn any_pair_or_bye_loses_on_the_rule_that_the_literal_engine_finds() {
    let kinds: BTreeSet<&str> = seeds(26).into_par_iter().flat_map(check_seed).collect();
    assert_eq!(
        Vec::from_iter(kinds),
        ["across", "barred", "bye", "impossible", "one bracket"]
    );
}
