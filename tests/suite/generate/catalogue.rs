//! What is generated, held against the literal engine.

use serde_json::Value;
use swisstrace::{Edition, Rule};

use super::needs::is_indispensable;
use super::{generate, on, yaml};
use crate::engine::literal::{Bracket, Id, Kind, Sheet, Solution, solve, without};

const EDITIONS: [Edition; 2] = [Edition::Dutch2017, Edition::Dutch2026];

/// The criteria, the rules of generation and the colour rules.
const COMMON: [Rule; 13] = [
    Rule::Rematch,
    Rule::Completion,
    Rule::ByeScore,
    Rule::MostPairs,
    Rule::DeniedPreference,
    Rule::RepeatedDownfloat,
    Rule::Transposition,
    Rule::Exchange,
    Rule::MovedDownChoice,
    Rule::BothPreferences,
    Rule::StrongerPreference,
    Rule::HigherRankedPreference,
    Rule::InitialColour,
];
const RARE: [Rule; 17] = [
    Rule::SecondBye,
    Rule::SameAbsolutePreference,
    Rule::PairingScoreDifference,
    Rule::DownfloaterScores,
    Rule::LookAhead,
    Rule::ByeUnplayedGames,
    Rule::TopscorerColourDifference,
    Rule::TopscorerColourRun,
    Rule::DeniedStrongPreference,
    Rule::RepeatedUpfloat,
    Rule::EarlierDownfloat,
    Rule::EarlierUpfloat,
    Rule::RepeatedDownfloatGap,
    Rule::RepeatedUpfloatGap,
    Rule::EarlierDownfloatGap,
    Rule::EarlierUpfloatGap,
    Rule::AlternateColours,
];

/// The literal engine's pairing of the exercise's round, once it has confirmed every earlier one.
pub(super) fn confirmed(exercise: &str) -> Solution {
    let solution = |round: usize| {
        let args = ["explain", "--format", "json", "--round", &round.to_string()];
        solve(&on(exercise, &args).exits(0).json()).unwrap()
    };
    let rounds = yaml(exercise)["rounds"]
        .as_array()
        .cloned()
        .unwrap_or_default();
    for (recorded, round) in rounds.iter().zip(1..) {
        assert_eq!(sheet(recorded), solution(round).sheet(), "{exercise}");
    }
    solution(rounds.len() + 1)
}

/// The games and the pairing-allocated bye of a list such as `[1-4 1-0, 3 bye, 2 absent]`.
fn sheet(entries: &Value) -> Sheet {
    let entries = entries.as_array().unwrap().iter();
    let paired = entries.filter_map(|entry| {
        let entry = entry.as_str().unwrap();
        let (first, rest) = entry.split_once(' ').unwrap_or((entry, ""));
        (first.contains('-') || rest == "bye").then_some(first)
    });
    Sheet::parse(&paired.collect::<Vec<_>>().join(" "))
}

fn leaders(pairs: &[[Id; 2]]) -> Vec<Id> {
    pairs.iter().map(|pair| pair[0]).collect()
}

/// The accepted pairs of MDPs, the other accepted pairs, and the remainder.
fn parts(bracket: &Bracket) -> (&[[Id; 2]], &[[Id; 2]], Vec<Id>) {
    let accepted = bracket.accepted();
    let (of_moved_down, rest) = accepted.pairs.split_at(bracket.m1(accepted));
    (
        of_moved_down,
        rest,
        without(&bracket.residents, of_moved_down.as_flattened()),
    )
}

fn decides(rule: Rule, solution: &Solution) -> bool {
    let in_bracket = |bracket: &Bracket| {
        let (of_moved_down, rest, remainder) = parts(bracket);
        match rule {
            Rule::Exchange => !remainder.starts_with(&leaders(rest)),
            Rule::MovedDownChoice => !bracket.moved_down.starts_with(&leaders(of_moved_down)),
            Rule::Transposition => {
                let s2 = without(&remainder, &leaders(rest));
                let is_in_order = |pairs: &[[Id; 2]], s2: &[Id]| {
                    pairs.iter().zip(s2).all(|(pair, &b)| pair[1] == b)
                };
                !is_in_order(of_moved_down, &bracket.residents) || !is_in_order(rest, &s2)
            }
            _ => false,
        }
    };
    is_indispensable(rule, solution) || solution.brackets.iter().any(in_bracket)
}

fn check(rules: &[Rule], seed: u64) {
    for edition in EDITIONS {
        for (rule, article) in rules.iter().filter_map(|&r| Some((r, r.article(edition)?))) {
            let options = format!("--teach {article} --rules {edition} --seed {seed}");
            let exercise = generate(&options).exits(0).stdout;
            assert!(
                decides(rule, &confirmed(&exercise)),
                "{options}\n{exercise}"
            );
            assert_eq!(
                yaml(&exercise)["teaches"][0].to_string().trim_matches('"'),
                article
            );
            on(&exercise, &["lint"]).exits(0);
        }
    }
}

#[test]
fn a_common_rule_decides_in_its_exercise() {
    check(&COMMON, 1);
}

#[test]
fn a_rare_rule_decides_in_its_exercise() {
    check(&[Rule::TopscorerColourRun, Rule::EarlierUpfloatGap], 1);
}

#[test]
#[ignore = "takes minutes in a debug build"]
fn whole_catalogue() {
    for seed in 2..6 {
        check(&COMMON, seed);
        check(&RARE, seed);
    }
}

#[test]
fn the_check_tells_a_rule_that_decides_from_one_that_does_not() {
    let exercise = generate("--teach E.5 --seed 1").exits(0).stdout;
    let solution = confirmed(&exercise);
    let deciding = COMMON
        .into_iter()
        .chain(RARE)
        .filter(|&rule| decides(rule, &solution));
    assert_eq!(deciding.collect::<Vec<_>>(), [Rule::InitialColour]);
}

#[test]
fn the_topics_without_an_article_are_served() {
    let has = |topic: &str, test: fn(&Bracket) -> bool| {
        let exercise = generate(&format!("--teach {topic} --rules 2017 --seed 3"))
            .exits(0)
            .stdout;
        assert!(confirmed(&exercise).brackets.iter().any(test), "{exercise}");
        on(&exercise, &["lint"]).exits(0);
    };
    has("limbo", |b| b.m1(b.accepted()) < b.moved_down.len());
    has("remainder", |b| {
        (1..b.accepted().pairs.len()).contains(&b.m1(b.accepted()))
    });
    has("PPB", |b| b.kind == Kind::Penultimate);
    has("CLB", |b| {
        b.kind == Kind::Collapsed && b.accepted().pairs.len() > 1
    });
    has("B.8", |b| !b.is_perfect());
}

fn check_questions(rules: &[Rule], seed: u64) {
    for edition in EDITIONS {
        for (rule, article) in rules.iter().filter_map(|&r| Some((r, r.article(edition)?))) {
            let ask = |kind| {
                let options =
                    format!("--teach {article} --rules {edition} --seed {seed} --kind {kind}");
                let exercise = generate(&options).exits(0).stdout;
                let lint = on(&exercise, &["lint", "--format", "json"]).exits(0).json();
                assert_eq!(lint["remarks"], serde_json::json!([]), "{exercise}");
                (
                    yaml(&exercise)["questions"][0].clone(),
                    confirmed(&exercise),
                    exercise,
                )
            };
            if rule != Rule::Completion {
                let (question, solution, exercise) = ask("spot_error");
                let published = sheet(&question["published"]);
                let breach = solution.breaches(&published).first().copied();
                let verdict = solution.verdict(&published).map(|verdict| verdict.rule);
                assert_eq!(breach.or(verdict), Some(rule), "{exercise}");
            }
            if rule < Rule::BothPreferences {
                let (question, solution, exercise) = ask("why_not");
                let wish = sheet(&Value::Array(vec![question["pair"].clone()]));
                let reason = match wish.boards[..] {
                    [pair] => solution.why_not(pair),
                    _ => solution.breaches(&wish).first().copied().or_else(|| {
                        let last = solution.brackets.last()?;
                        last.loses_on(
                            last.all_best(|c| c.downfloaters == wish.bye.as_slice())
                                .first()?,
                        )
                    }),
                };
                assert_eq!(reason, Some(rule), "{exercise}");
            }
        }
    }
}

#[test]
fn the_answer_to_a_question_is_the_rule_that_it_teaches() {
    let rules = [
        Rule::Rematch,
        Rule::DeniedPreference,
        Rule::Exchange,
        Rule::StrongerPreference,
    ];
    check_questions(&rules, 1);
}

#[test]
#[ignore = "takes minutes in a debug build"]
fn whole_catalogue_of_questions() {
    check_questions(&COMMON, 2);
    check_questions(&RARE, 2);
}
