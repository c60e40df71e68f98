//! Every article is cited against many choices, and each sentence that calls one true is checked.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::iter::Sum;

use swisstrace::Rule;

use super::super::{feedback, graded};
use super::oracle::{self, Claim, holds};
use super::{CITED, in_late_rounds, rejected};
use crate::common::Scratch;
use crate::engine::literal::{Id, Sheet, Solution};
use crate::engine::random::Dice;

/// How often each kind of claim was checked.
#[derive(Debug, Default)]
struct Met(BTreeMap<&'static str, usize>);

impl Sum for Met {
    fn sum<I: Iterator<Item = Met>>(all: I) -> Met {
        let mut sum = Met::default();
        for (kind, count) in all.flat_map(|met| met.0) {
            *sum.0.entry(kind).or_default() += count;
        }
        sum
    }
}

impl Met {
    fn add(&mut self, claim: &Claim, rule: Rule) {
        let kind = match claim {
            Claim::KeepsApart(_) => "apart",
            Claim::BarsFromBye(_) => "bye",
            Claim::Strands(_) => "stranded",
            Claim::BearsOn(_) if rule >= Rule::BothPreferences => "colours",
            Claim::BearsOn(_) if rule >= Rule::Transposition => "order",
            Claim::BearsOn(_) if rule >= Rule::ByeScore => "quality",
            Claim::BearsOn(_) if matches!(rule, Rule::Completion | Rule::RoundPairing) => {
                "completion"
            }
            Claim::BearsOn(_) if rule == Rule::ScoreDifference => "definition",
            Claim::BearsOn(_) => "procedure",
        };
        *self.0.entry(kind).or_default() += 1;
    }

    #[track_caller]
    fn includes(&self, kinds: &[&str]) {
        println!("{self:?}");
        assert!(
            kinds.iter().all(|kind| self.0.contains_key(kind)),
            "{self:?}"
        );
    }
}

/// The claims of one finding. It has some if its heading calls a reason true, and only then.
fn claims(text: &str) -> Vec<Claim> {
    let named = |start: &str, end: &str, claim: fn(Vec<Id>) -> Claim| {
        let players = |rest: &str| {
            let list = rest.split_once(end).unwrap().0.split([' ', ',']);
            claim(list.filter_map(|word| word.parse().ok()).collect())
        };
        Vec::from_iter(text.split(start).skip(1).map(players))
    };
    let all = [
        named("It does keep ", " apart.", Claim::KeepsApart),
        named("It does bar ", " from the bye.", Claim::BarsFromBye),
        named("could not then be completed for ", ".", Claim::Strands),
        named("It does bear on ", ".", Claim::BearsOn),
    ];
    let all = Vec::from_iter(all.into_iter().flatten());
    assert_eq!(text.contains("A true "), !all.is_empty(), "{text}");
    all
}

fn cited(solution: &Solution) -> Vec<(Rule, &'static str)> {
    let article = |&rule: &Rule| Some((rule, rule.article(solution.field.edition())?));
    CITED.iter().filter_map(article).collect()
}

/// The feedback on each of these questions, given its reply.
fn on_each(yaml: &str, cases: impl Iterator<Item = (String, String)>) -> Vec<String> {
    let (questions, replies): (Vec<_>, Vec<_>) = cases.unzip();
    let scratch = Scratch::new();
    let exercise = format!("{yaml}questions:\n  - {}", questions.join("\n  - "));
    let answer = format!("answers:\n  - {}", replies.join("\n  - "));
    let said = feedback(&scratch.write("exercise.yaml", exercise), &answer);
    let parts = Vec::from_iter(said.split("Question ").skip(1).map(String::from));
    assert_eq!(parts.len(), questions.len(), "{yaml}");
    parts
}

fn written(choice: &[Id]) -> String {
    match choice {
        [a, b] => format!("{a}-{b}"),
        _ => format!("{} bye", choice[0]),
    }
}

/// Of the pairs that share a bracket and are not made, one for each thing that rules a pair out.
fn some_rejected(solution: &Solution) -> Vec<[Id; 2]> {
    let reason = |pair @ [a, b]: [Id; 2]| (solution.why_not(pair), solution.field.bars(a, b));
    let all = rejected(solution).into_iter();
    let by_reason = BTreeMap::from_iter(all.map(|pair| (reason(pair), pair)));
    by_reason.into_values().collect()
}

#[test]
fn in_answer_to_why_not() {
    let met = in_late_rounds(|yaml, solution| {
        let players = solution.field.players();
        let mut choices = Vec::from_iter(some_rejected(solution).into_iter().map(Vec::from));
        let lowest = players.iter().rev().take(2);
        choices.extend(
            lowest
                .filter(|_| solution.bye.is_some())
                .map(|&own| vec![own]),
        );
        choices.extend((players.len() > 3).then(|| vec![players[1], players[players.len() - 1]]));
        let (rules, mut met) = (cited(solution), Met::default());
        for choice in &choices {
            let question = format!("{{kind: why_not, pair: {}}}", written(choice));
            let cases = rules.iter().map(|own| (question.clone(), own.1.to_owned()));
            let rivals = LazyCell::new(|| oracle::rivals_of_choice(solution, choice));
            for (text, &(rule, _)) in on_each(yaml, cases).iter().zip(&rules) {
                for claim in claims(text) {
                    let is_true = holds(solution, &claim, rule, &rivals, Some(choice));
                    assert!(is_true, "{choice:?}, {rule:?}: {claim:?}\n{text}\n{yaml}");
                    met.add(&claim, rule);
                }
            }
        }
        met
    });
    met.includes(&["apart", "quality", "completion", "definition", "procedure"]);
}

#[test]
fn in_working() {
    let met = in_late_rounds(|yaml, solution| {
        let (rules, mut met) = (cited(solution), Met::default());
        for pair in some_rejected(solution) {
            let note = |article| {
                format!(
                    "{{working: [{{rejected: {{{}: {article}}}}}]}}",
                    written(&pair)
                )
            };
            let cases = rules.iter().map(|own| ("pair".to_owned(), note(own.1)));
            let rivals = LazyCell::new(|| oracle::rivals_in_working(solution, pair));
            for (text, &(rule, _)) in on_each(yaml, cases).iter().zip(&rules) {
                for claim in claims(text) {
                    let is_true = holds(solution, &claim, rule, &rivals, Some(&pair));
                    assert!(is_true, "{pair:?}, {rule:?}: {claim:?}\n{text}\n{yaml}");
                    met.add(&claim, rule);
                }
            }
        }
        met
    });
    met.includes(&[
        "apart",
        "bye",
        "stranded",
        "quality",
        "definition",
        "procedure",
    ]);
}

/// The right pairing with two players changed over, and with the colours of two boards reversed.
fn spoilt(solution: &Solution, dice: &mut Dice) -> [Sheet; 2] {
    let (players, right) = (solution.field.players(), solution.sheet());
    let place = dice.below(players.len() - 1);
    let (one, other) = (players[place], players[place + 1]);
    let changed = |own| {
        if own == one {
            other
        } else if own == other {
            one
        } else {
            own
        }
    };
    let board = |pair: &[Id; 2]| {
        let [a, b] = pair.map(changed);
        let ranked = solution.field.ranked(vec![a, b]);
        let game = solution.field.colours([ranked[0], ranked[1]]);
        [game.white, game.black]
    };
    let mut reversed = right.clone();
    reversed
        .boards
        .iter_mut()
        .take(2)
        .for_each(|pair| pair.reverse());
    let boards = right.boards.iter().map(board).collect();
    [
        Sheet {
            boards,
            bye: right.bye.map(changed),
        },
        reversed,
    ]
}

#[test]
fn in_spotting_the_error() {
    let met = in_late_rounds(|yaml, solution| {
        let (field, rules, mut met) = (&solution.field, cited(solution), Met::default());
        if field.players().len() < 4 {
            return met;
        }
        for published in spoilt(solution, &mut Dice::new(yaml.len() as u64)) {
            let boards = published.boards.iter().map(|pair| written(pair));
            let entries = Vec::from_iter(boards.chain(published.bye.map(|own| written(&[own]))));
            let question = format!("{{kind: spot_error, published: [{}]}}", entries.join(", "));
            let cases = rules
                .iter()
                .map(|own| (question.clone(), format!("{{article: {}}}", own.1)));
            let brackets = oracle::brackets_along(solution, &published);
            let rivals = LazyCell::new(|| oracle::rivals_in_published(&brackets, &published));
            let has_wrong_colours = |pair: &[Id], rule| {
                let ranked = field.ranked(pair.to_vec());
                let game = field.colours([ranked[0], ranked[1]]);
                game.rule == rule && published.boards.contains(&[game.black, game.white])
            };
            for (text, &(rule, _)) in on_each(yaml, cases).iter().zip(&rules) {
                for claim in claims(text) {
                    let is_true = match &claim {
                        Claim::BearsOn(pair) if rule >= Rule::BothPreferences => {
                            has_wrong_colours(pair, rule)
                        }
                        _ => holds(solution, &claim, rule, &rivals, None),
                    };
                    assert!(is_true, "{published}, {rule:?}: {claim:?}\n{text}\n{yaml}");
                    met.add(&claim, rule);
                }
            }
        }
        met
    });
    met.includes(&["apart", "stranded", "quality", "procedure", "colours"]);
}

#[test]
fn only_the_rule_that_decides_is_a_reason_for_colours() {
    let boards: usize = in_late_rounds(|yaml, solution| {
        let scratch = Scratch::new();
        let file = scratch.write("exercise.yaml", yaml);
        for (rule, article) in cited(solution) {
            if rule < Rule::BothPreferences {
                continue;
            }
            let boards = solution.games.iter();
            let reasons = boards.map(|game| format!("{}-{}: {article}", game.white, game.black));
            let answer = format!("colours: {{{}}}", Vec::from_iter(reasons).join(", "));
            let json = graded(&file, &answer, &[]);
            for game in &solution.games {
                let is_faulted = json["findings"].as_array().unwrap().iter().any(|found| {
                    found["kind"] == "working"
                        && found["remark"] == false
                        && found["players"][0] == game.white
                });
                assert_eq!(is_faulted, game.rule != rule, "{answer}\n{yaml}");
            }
        }
        solution.games.len()
    });
    assert!(boards > 50, "{boards}");
}
