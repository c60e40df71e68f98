//! Whatever feedback calls true is so, by the word of the literal engine.

use rayon::prelude::*;
use swisstrace::{Rule, Tournament};

use super::{graded, number};
use crate::common::{Program, Scratch, run};
use crate::engine::literal::{Id, Solution};
use crate::engine::literally;
use crate::engine::random::{RandomTournament, seeds};

const ABSOLUTE: [Rule; 3] = [Rule::Rematch, Rule::SecondBye, Rule::SameAbsolutePreference];

/// Runs a check on the last two rounds of some random tournaments, and adds up what it returns.
fn in_late_rounds(check: impl Fn(&str, &Solution) -> usize + Sync) -> usize {
    let in_tournament = |seed| {
        let random = RandomTournament::new(seed);
        let in_round = |round| {
            let trf = random.trf_before(round);
            let tournament = Tournament::parse(&trf).unwrap();
            let solution = literally(&tournament.position(tournament.next_round()).unwrap())?;
            let yaml = Program::new(&["convert", "-", "--to", "yaml"])
                .stdin(trf)
                .run()
                .exits(0);
            Some(check(&yaml.stdout, &solution))
        };
        (1..=random.rounds.len() as u8)
            .rev()
            .take(2)
            .filter_map(in_round)
            .sum::<usize>()
    };
    seeds(16).into_par_iter().map(in_tournament).sum()
}

/// The pairs that share a bracket, and are not made.
fn rejected(solution: &Solution) -> Vec<[Id; 2]> {
    let players = solution.field.players();
    let later = |(at, &a): (usize, &Id)| players[at + 1..].iter().map(move |&b| [a, b]);
    let is_made = |pair| solution.brackets.iter().any(|own| own.accepted().has(pair));
    let pairs = players.iter().enumerate().flat_map(later);
    pairs
        .filter(|&pair| solution.bracket_of(pair).is_some() && !is_made(pair))
        .take(20)
        .collect()
}

fn keeps_apart(solution: &Solution, [a, b]: [Id; 2], rule: Rule) -> bool {
    let bars = solution.field.bars(a, b);
    bars.contains(&rule) || rule == Rule::Rematch && bars.contains(&Rule::ProhibitedPair)
}

#[test]
fn an_absolute_criterion_answers_why_not_only_if_it_bars_those_two() {
    let barred = in_late_rounds(|yaml, solution| {
        let pairs = rejected(solution);
        let cases = Vec::from_iter(
            pairs
                .iter()
                .flat_map(|&pair| ABSOLUTE.map(|rule| (pair, rule))),
        );
        if cases.is_empty() {
            return 0;
        }
        let (mut exercise, mut answer) = (format!("{yaml}questions:\n"), "answers:\n".to_owned());
        for &([a, b], rule) in &cases {
            exercise += &format!("  - {{kind: why_not, pair: {a}-{b}}}\n");
            answer += &format!("  - {}\n", solution.field.article(rule));
        }
        let scratch = Scratch::new();
        let json = graded(&scratch.write("exercise.yaml", &exercise), &answer, &[]);
        let mut barred = 0;
        for (&(pair, rule), question) in cases.iter().zip(json["questions"].as_array().unwrap()) {
            // C2 is the very answer where the pair leaves the bye to someone who may not have it.
            let is_right =
                keeps_apart(solution, pair, rule) || solution.why_not(pair) == Some(rule);
            assert_eq!(
                number(&question["marks"]) > 0.0,
                is_right,
                "{pair:?}, {rule:?}\n{yaml}"
            );
            barred += usize::from(is_right);
        }
        barred
    });
    assert!(barred > 50, "{barred}");
}

/// The players of each sentence that begins and ends so.
fn named(text: &str, start: &str, end: &str) -> Vec<Vec<Id>> {
    let players = |rest: &str| {
        let list = rest.split_once(end).unwrap().0.split([' ', ',']);
        list.filter_map(|word| word.parse().ok()).collect()
    };
    text.split(start).skip(1).map(players).collect()
}

#[test]
fn a_reason_in_working_is_called_true_only_of_players_whom_it_bars() {
    let claims = in_late_rounds(|yaml, solution| {
        let (scratch, mut claims) = (Scratch::new(), 0);
        let exercise = scratch.write("exercise.yaml", yaml);
        for rule in ABSOLUTE {
            let article = solution.field.article(rule);
            let note = |[a, b]: [Id; 2]| format!("{{rejected: {{{a}-{b}: {article}}}}}");
            let notes = Vec::from_iter(rejected(solution).into_iter().map(note)).join(", ");
            let answer = scratch.write("answer.yaml", format!("working: [{notes}]"));
            let said = run(&["grade", &exercise, &answer]).stdout;
            let said = Vec::from_iter(said.split_whitespace()).join(" ");
            for pair in named(&said, "It does keep ", " apart.") {
                let pair = pair.try_into().unwrap();
                assert!(
                    keeps_apart(solution, pair, rule),
                    "{pair:?}, {rule:?}\n{yaml}"
                );
                claims += 1;
            }
            for player in named(&said, "It does bar ", " from the bye.").concat() {
                assert!(
                    rule == Rule::SecondBye && !solution.field.may_have_bye(player),
                    "{yaml}"
                );
                claims += 1;
            }
            assert!(!said.contains("It does bear on"), "{said}");
        }
        claims
    });
    assert!(claims > 20, "{claims}");
}

#[test]
fn having_met_is_no_reason_against_two_who_have_not() {
    for article in ["C1", "C2", "C4", "1.9"] {
        let json = graded(
            "absolute-criteria-why-not-2026",
            &format!("article: {article}"),
            &[],
        );
        assert_eq!(json["marks"], 0, "{article}");
    }
}
