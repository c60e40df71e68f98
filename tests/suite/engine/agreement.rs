//! The real engine against the literal one, on random tournaments.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rayon::prelude::*;
use serde_json::Value;
use swisstrace::{Edition, Position, Rule};

use super::literal::{Facts, Field};
use super::random::{Dice, RandomTournament, seeds};
use super::truth::{self, Seen};
use super::{json, literally, position, sheet};

/// Checks the pairing and every event of the trace, or else the proof that there is no pairing.
pub(super) fn check(position: &Position) -> Seen {
    let (paired, traced) = (swisstrace::pair(position), swisstrace::trace(position));
    let Some(solution) = literally(position) else {
        let unpairable = paired.unwrap_err();
        assert_eq!(traced.unwrap_err(), unpairable);
        let facts = Facts::of(&json(position));
        let stuck: Vec<_> = unpairable.players().iter().map(|player| player.0).collect();
        truth::check_unpairable(&Field::new(facts, None), &stuck);
        return Seen::from([format!("{} unpairable", position.edition())]);
    };
    let (pairing, trace) = (paired.unwrap(), traced.unwrap());
    assert_eq!(sheet(&pairing), solution.sheet());
    assert_eq!(trace.pairing(), pairing);
    assert_eq!(trace.position(), position);
    truth::check(&json(&trace), &solution)
}

/// Like `check`, but a failure says which round it was.
pub(super) fn check_at(position: &Position, place: &str) -> Seen {
    catch_unwind(|| check(position)).unwrap_or_else(|_| panic!("the engines differ on {place}"))
}

/// Seeds beyond the usual ones, which reach the rarest criteria. The last has a rival whose
/// downfloaters can complete the round only by meeting each other.
const RARE_SEEDS: [u64; 12] = [48, 66, 71, 74, 80, 90, 134, 146, 215, 649, 764, 5105];

/// Each round is read from the file that an arbiter would have before it.
fn check_tournament(seed: u64) -> Seen {
    let tournament = RandomTournament::new(seed);
    let whole = tournament.trf();
    let mut seen = Seen::new();
    for round in &tournament.rounds {
        let (number, file) = (round.facts.round, tournament.trf_before(round.facts.round));
        let place = format!("seed {seed}, round {number}:\n{file}");
        let before = position(&file, number);
        assert_eq!(Facts::of(&json(&before)), round.facts, "{place}");
        assert_eq!(position(&whole, number), before, "{place}");
        seen.extend(check_at(&before, &place));
    }
    seen
}

/// What a sample must reach in one edition.
fn everything_in(edition: Edition) -> Vec<String> {
    let mut wanted: Vec<String> = Vec::new();
    let mut want = |event: &str, articles: Vec<&str>| {
        wanted.extend(
            articles
                .iter()
                .map(|article| format!("{edition} {event}{article}")),
        );
    };
    let articles = |rules: &[Rule]| {
        rules
            .iter()
            .filter_map(|rule| rule.article(edition))
            .collect()
    };
    let (letter, last) = if edition == Edition::Dutch2017 {
        ("C.", 19)
    } else {
        ("C", 21)
    };
    let criteria: Vec<String> = (1..=last)
        .map(|number| format!("{letter}{number}"))
        .collect();
    want("rejected ", criteria.iter().map(String::as_str).collect());
    want(
        "rejected ",
        articles(&[Rule::Exchange, Rule::MovedDownChoice]),
    );
    want("chosen ", articles(&[Rule::Exchange, Rule::Transposition]));
    want(
        "accepted ",
        articles(&[Rule::PerfectCandidate, Rule::BestCandidate]),
    );
    want(
        "colours ",
        articles(&[
            Rule::BothPreferences,
            Rule::StrongerPreference,
            Rule::AlternateColours,
            Rule::HigherRankedPreference,
            Rule::InitialColour,
        ]),
    );
    want(
        "",
        vec![
            "barred",
            "too_few_opponents",
            "bye_barred",
            "dead_end",
            "worse",
            "later",
        ],
    );
    want("", vec!["Limbo", "unpairable"]);
    if edition == Edition::Dutch2017 {
        want("", vec!["Penultimate", "Collapsed"]);
    }
    wanted
}

/// For a long run, set `SWISSTRACE_SEEDS` to the number of tournaments.
#[test]
fn random_rounds_have_the_literal_pairing_and_a_true_trace() {
    let seeds: Vec<u64> = seeds(44).chain(RARE_SEEDS).collect();
    let seen: Seen = seeds
        .into_par_iter()
        .flat_map_iter(check_tournament)
        .collect();
    let mut missed = [Edition::Dutch2017, Edition::Dutch2026]
        .map(everything_in)
        .concat();
    missed.retain(|wanted| !seen.contains(wanted));
    assert!(missed.is_empty(), "the sample never reached {missed:?}");
}

#[test]
fn scrambled_rounds_have_the_literal_pairing_and_a_true_trace() {
    seeds(40).into_par_iter().for_each(|seed| {
        let dice = &mut Dice::new(!seed);
        for round in &RandomTournament::new(seed).rounds {
            let facts = json(&round.scrambled(dice));
            let place = format!("seed {seed}: {facts}");
            check_at(&serde_json::from_value(facts).unwrap(), &place);
        }
    });
}

/// 1 to 4 may only meet each other, so two of them must leave S1, after all 36 single exchanges.
#[test]
fn a_long_run_of_exchanges_is_cut_short_in_the_account_only() {
    let apart = (1..=4).flat_map(|a| (5..=12).map(move |b| format!("{a}-{b}")));
    let prohibited = apart.collect::<Vec<_>>().join(", ");
    let file =
        format!("total_rounds: 5\ninitial_colour: white\nplayers: 12\nprohibited: [{prohibited}]");
    assert!(check(&position(file, 1)).contains("2026 exchanges_passed 4.3"));
}

/// The JSON pointers of every number and flag in `value`.
fn numbers_and_flags(value: &Value, at: String) -> Vec<String> {
    let below = |key: &dyn Display, inner| numbers_and_flags(inner, format!("{at}/{key}"));
    match value {
        Value::Array(items) => (0..)
            .zip(items)
            .flat_map(|(i, item)| below(&i, item))
            .collect(),
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(k, field)| below(k, field))
            .collect(),
        Value::Number(_) | Value::Bool(_) => vec![at],
        Value::Null | Value::String(_) => Vec::new(),
    }
}

#[test]
fn the_check_of_a_trace_notices_any_altered_number_and_any_missing_event() {
    let position = position(
        include_str!("../../../exercises/examples/nine-players.yaml"),
        5,
    );
    let (trace, solution) = (
        json(&swisstrace::trace(&position).unwrap()),
        literally(&position).unwrap(),
    );
    let passes =
        |trace: &Value| catch_unwind(AssertUnwindSafe(|| truth::check(trace, &solution))).is_ok();
    assert!(passes(&trace));
    for pointer in numbers_and_flags(&trace["events"], "/events".to_owned()) {
        let mut altered = trace.clone();
        let leaf = altered.pointer_mut(&pointer).unwrap();
        *leaf = match leaf.as_bool() {
            Some(flag) => Value::from(!flag),
            None => Value::from(if *leaf == 1 { 2 } else { 1 }),
        };
        assert!(!passes(&altered), "{pointer}");
    }
    for index in 0..trace["events"].as_array().unwrap().len() {
        let mut shortened = trace.clone();
        shortened["events"].as_array_mut().unwrap().remove(index);
        assert!(!passes(&shortened), "event {index}");
    }
}
