//! Whatever feedback calls true is so, by the word of the literal engine.

mod claims;
mod oracle;

use std::iter::Sum;

use rayon::prelude::*;
use swisstrace::{Rule, Tournament};

use super::{graded, number};
use crate::common::{Program, Scratch};
use crate::engine::literal::{Id, Solution};
use crate::engine::literally;
use crate::engine::random::{RandomTournament, seeds};

const ABSOLUTE: [Rule; 3] = [Rule::Rematch, Rule::SecondBye, Rule::SameAbsolutePreference];

/// One rule for each article that might be given as a reason.
pub(super) const CITED: [Rule; 39] = {
    use Rule::*;
    [
        Floats,
        Bye,
        ScoreDifference,
        RoundPairing,
        PerfectCandidate,
        HomogeneousAlterations,
        HeterogeneousAlterations,
        BestCandidate,
        Rematch,
        SecondBye,
        SameAbsolutePreference,
        Completion,
        ByeScore,
        MostPairs,
        PairingScoreDifference,
        DownfloaterScores,
        LookAhead,
        ByeUnplayedGames,
        TopscorerColourDifference,
        TopscorerColourRun,
        DeniedPreference,
        DeniedStrongPreference,
        RepeatedDownfloat,
        RepeatedUpfloat,
        EarlierDownfloat,
        EarlierUpfloat,
        RepeatedDownfloatGap,
        RepeatedUpfloatGap,
        EarlierDownfloatGap,
        EarlierUpfloatGap,
        Transposition,
        Exchange,
        MovedDownChoice,
        BothPreferences,
        StrongerPreference,
        AlternateColours,
        HigherRankedPreference,
        InitialColour,
        Subgroups,
    ]
};

/// Runs a check on the last two rounds of some random tournaments, and adds up what it returns.
fn in_late_rounds<T: Send + Sum>(check: impl Fn(&str, &Solution) -> T + Sync) -> T {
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
            .sum::<T>()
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
    let barred: usize = in_late_rounds(|yaml, solution| {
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
