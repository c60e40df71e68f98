//! Whether a person who follows the Handbook needs a rule, by the literal engine.

use std::collections::BTreeSet;

use rayon::prelude::*;
use swisstrace::{Colour, Edition, Rule, Rule::*};

use super::{generate, on};
use crate::engine::literal::{
    Bracket, Candidate, Field, Game, Kind, Misreading, Solution, without,
};
use crate::engine::random::{RandomTournament, seeds};

/// The criteria for which the two engines must agree both on a need and on its absence.
const COMPARED: [Rule; 17] = [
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
];

/// The later criteria that say much the same.
fn like(rule: Rule) -> &'static [Rule] {
    match rule {
        Completion => &[ByeScore, LookAhead],
        ByeScore => &[ByeUnplayedGames],
        PairingScoreDifference | DownfloaterScores => &[LookAhead],
        TopscorerColourDifference => &[TopscorerColourRun],
        DeniedPreference => &[DeniedStrongPreference],
        RepeatedDownfloat => &[RepeatedDownfloatGap],
        RepeatedUpfloat => &[RepeatedUpfloatGap],
        EarlierDownfloat => &[EarlierDownfloatGap],
        EarlierUpfloat => &[EarlierUpfloatGap],
        _ => &[],
    }
}

/// The earliest of the best on the other criteria. The number of pairs always counts.
fn taken(bracket: &Bracket, is_waived: impl Fn(Rule) -> bool) -> &Candidate {
    let sizes = (0..=bracket.members().len() / 2).rev();
    let mut best = Vec::from_iter(sizes.flat_map(|pairs| bracket.candidates(pairs)));
    let criteria = bracket.criteria.iter().copied();
    for rule in criteria.filter(|&rule| rule == MostPairs || !is_waived(rule)) {
        let value = |candidate| bracket.measure(rule, candidate).value;
        let least = best
            .iter()
            .map(|&candidate| value(candidate))
            .min()
            .unwrap();
        best.retain(|&candidate| value(candidate) == least);
    }
    best[0]
}

/// Whether the first candidate that passes every higher criterion falls to this one.
fn turns_down(rule: Rule, bracket: &Bracket) -> bool {
    bracket.loses_on(taken(bracket, |other| other >= rule)) == Some(rule)
}

/// Whether someone who does not know the criterion accepts a candidate that breaks it.
fn changes_result(rule: Rule, bracket: &Bracket) -> bool {
    [&[], like(rule)].iter().any(|like| {
        bracket.loses_on(taken(bracket, |other| {
            other == rule || like.contains(&other)
        })) == Some(rule)
    })
}

/// Some pairs can be made, but not one for each MDP and for each two other residents.
fn is_short_of_pairs(bracket: &Bracket) -> bool {
    let (m0, residents) = (bracket.moved_down.len(), bracket.residents.len());
    let pairs = bracket.accepted().pairs.len();
    pairs > 0 && pairs < m0.min(residents) + residents.saturating_sub(m0) / 2
}

/// A player of the Limbo could be paired, but only at the cost of higher scores floating on.
fn has_choice_of_limbo(rule: Rule, bracket: &Bracket) -> bool {
    let limbo = without(&bracket.moved_down, bracket.accepted().pairs.as_flattened());
    let pairs = limbo
        .iter()
        .flat_map(|&a| bracket.residents.iter().map(move |&b| [a, b]));
    pairs.into_iter().any(|pair| {
        let best = bracket.all_best(|candidate| candidate.has(pair));
        best.first().and_then(|best| bracket.loses_on(best)) == Some(rule)
    })
}

fn is_needed(rule: Rule, bracket: &Bracket) -> bool {
    match rule {
        _ if !bracket.criteria.contains(&rule) => false,
        MostPairs => is_short_of_pairs(bracket),
        PairingScoreDifference | DownfloaterScores if bracket.kind != Kind::Collapsed => {
            has_choice_of_limbo(rule, bracket)
        }
        _ => turns_down(rule, bracket) || changes_result(rule, bracket),
    }
}

/// Whether the rules after the one that settles a game's colours would give the other colours.
fn has_colours_by_it_alone(field: &Field, game: &Game) -> bool {
    let players = field.ranked(vec![game.white, game.black]);
    let [higher, lower] = [0, 1].map(|place| field.card(players[place]));
    let mut past = higher.colours.iter().rev().zip(lower.colours.iter().rev());
    let alternated = past.find(|(a, b)| a != b).map(|(_, &other)| other);
    let wish = higher.preference.map(|wish| wish.colour);
    let otherwise = match game.rule {
        StrongerPreference => alternated.or(wish),
        AlternateColours => wish,
        _ => return true,
    };
    (otherwise == Some(Colour::White)) != (game.white == higher.id)
}

/// Whether the round cannot be paired rightly without a criterion or a colour rule.
pub(super) fn is_indispensable(rule: Rule, solution: &Solution) -> bool {
    let field = &solution.field;
    let in_bracket = |bracket: &Bracket| match rule {
        Completion if field.edition() == Edition::Dutch2017 => bracket.kind == Kind::Penultimate,
        Completion if bracket.kind == Kind::Last => false,
        _ if !is_needed(rule, bracket) => false,
        MostPairs => !(bracket
            .measure(DeniedPreference, bracket.accepted())
            .players)
            .is_empty(),
        PairingScoreDifference | DownfloaterScores => changes_result(rule, bracket),
        // The look-ahead of 2026 takes these two in.
        Completion | ByeScore => turns_down(rule, bracket),
        _ => turns_down(rule, bracket) && changes_result(rule, bracket),
    };
    match rule {
        Rematch | SecondBye | SameAbsolutePreference => {
            let careless = Field::new(field.facts.clone(), Some(Misreading::Ignoring(rule)));
            let sheet = Solution::of(careless).unwrap().sheet();
            solution.breaches(&sheet).contains(&rule)
        }
        _ if rule >= BothPreferences => (solution.games.iter())
            .any(|game| game.rule == rule && has_colours_by_it_alone(field, game)),
        _ => solution.brackets.iter().any(in_bracket),
    }
}

/// Those of `articles` that `lint` lets an exercise claim.
fn accepted<'a>(tournament: &str, articles: &[&'a str]) -> Vec<&'a str> {
    let exercise = format!("{tournament}teaches: [{}]\n", articles.join(", "));
    let report = on(&exercise, &["lint", "--format", "json"]).json();
    let findings = report["findings"].as_array().unwrap();
    let is_refused = |article: &str| {
        (findings.iter()).any(|found| found["kind"] == "teaches" && found["article"] == article)
    };
    Vec::from_iter(articles.iter().copied().filter(|own| !is_refused(own)))
}

#[test]
fn lint_accepts_just_the_criteria_that_the_literal_engine_needs() {
    let in_tournament = |seed| {
        let (tournament, mut seen) = (RandomTournament::new(seed), Vec::new());
        let own = COMPARED.map(|rule| Some((rule, rule.article(tournament.edition)?)));
        let (rules, articles): (Vec<Rule>, Vec<&str>) = own.into_iter().flatten().unzip();
        for (number, round) in (1..).zip(&tournament.rounds).skip(2) {
            let Some(solution) = Solution::of(Field::new(round.facts.clone(), None)) else {
                continue;
            };
            let needs = |rule: &&Rule| solution.brackets.iter().any(|own| is_needed(**rule, own));
            let needed = Vec::from_iter(rules.iter().filter(needs).copied());
            let yaml = on(&tournament.trf_before(number), &["convert", "--to", "yaml"]);
            assert_eq!(
                accepted(&yaml.exits(0).stdout, &articles),
                Vec::from_iter(needed.iter().map(|&rule| solution.field.article(rule))),
                "seed {seed}, round {number}"
            );
            seen.extend(needed);
        }
        seen
    };
    let seen: BTreeSet<Rule> = seeds(20).into_par_iter().flat_map(in_tournament).collect();
    assert!(seen.len() >= 9, "{seen:?}");
}

#[test]
fn a_rematch_is_not_taken_for_the_number_of_pairs() {
    // The trace rejects 3-6 on C6, but the Handbook's candidate 3-6 4-8 is simply illegal.
    let tournament = "rules: 2026\ntotal_rounds: 5\ninitial_colour: black\nplayers: 8\nrounds:
  - [5-1 0-1, 2-6 1-0, 7-3 0-1, 4-8 1-0]\n  - [1-4 1-0, 3-2 0-1, 8-5 1-0, 6-7 1-0]\n";
    assert_eq!(accepted(tournament, &["C1", "C6"]), ["C1"]);
    let options = "--teach C6 --rules 2026 --players 9 --seed 4711";
    let exercise = generate(options).exits(0).stdout;
    assert!(
        is_indispensable(MostPairs, &super::catalogue::confirmed(&exercise)),
        "{exercise}"
    );
}

#[test]
fn a_rematch_that_only_lowers_the_number_of_pairs_is_needed() {
    let tournament = "total_rounds: 3\nplayers: 4\nrounds:\n  - [1-3 1/2, 4-2 0-1]\n";
    assert_eq!(accepted(tournament, &["C1", "C2", "C3", "1.8"]), [""; 0]);
    let tournament = "total_rounds: 4\nplayers: 6\nrounds:\n  - [1-4 1/2, 5-2 0-1, 3-6 0-1]
  - [2-6 1/2, 4-5 0-1, 3-1 1-0]\n";
    assert_eq!(accepted(tournament, &["C1"]), ["C1"]);
}
