//! What the wording adds to the events, held against the literal engine.

use std::collections::BTreeSet;

use rayon::prelude::*;
use swisstrace::{Colour, Edition};

use super::{Sample, numbers, unwrapped};
use crate::engine::literal::{Bracket, Candidate, Facts, Field, Id, Part, Solution, without};
use crate::engine::random::seeds;

/// The text after each occurrence of `phrase`, up to `end`, with the word that comes before it.
fn claims<'a>(
    text: &'a str,
    phrase: &'a str,
    end: &'a str,
) -> impl Iterator<Item = (&'a str, &'a str)> {
    text.match_indices(phrase).map(move |(at, _)| {
        let before = text[..at].rsplit(' ').next().unwrap();
        (before, text[at + phrase.len()..].split(end).next().unwrap())
    })
}

/// "2 met 7 in round 3 and 8 in round 2", and "6 had the bye in round 2".
fn check_history(text: &str, facts: &Facts, seen: &mut Vec<&str>) {
    let part = |player: &str, round: Id| {
        facts.entrant(numbers(player)[0]).history[usize::from(round) - 1].part
    };
    for (player, meetings) in
        claims(text, " met ", "(").filter(|claim| !numbers(claim.0).is_empty())
    {
        for meeting in numbers(meetings).chunks(2) {
            assert!(
                matches!(part(player, meeting[1]), Part::Game { opponent, .. } if opponent == meeting[0])
            );
            seen.push("rematch");
        }
    }
    for (player, round) in claims(text, " had the bye in round ", " ") {
        assert!(matches!(part(player, numbers(round)[0]), Part::PairingBye));
        seen.push("bye");
    }
}

/// The marked column of two aligned histories is the last in which they differ.
fn check_marks(text: &str, seen: &mut Vec<&str>) {
    let lines: Vec<&str> = text.lines().collect();
    for rows in lines.windows(3).filter(|rows| rows[2].trim() == "^") {
        let [first, second] = [rows[0], rows[1]].map(|row| &row[rows[2].len() - 1..]);
        assert!(["WB", "BW"].contains(&format!("{}{}", &first[..1], &second[..1]).as_str()));
        assert_eq!(first[1..], second[1..]);
        seen.push("mark");
    }
}

/// "1 and 3 both want Black".
fn check_wishes(text: &str, field: &Field, seen: &mut Vec<&str>) {
    for (at, phrase) in text.match_indices(" both want ") {
        let words: Vec<&str> = text[..at].rsplit(' ').take(3).collect();
        let pair = numbers(&words.join(" "));
        if words[1] == "and" && pair.len() == 2 {
            let wanted = if text[at + phrase.len()..].starts_with("White") {
                Colour::White
            } else {
                Colour::Black
            };
            assert!(
                pair.iter()
                    .all(|&player| field.card(player).preference.unwrap().colour == wanted)
            );
            seen.push("wish");
        }
    }
}

/// The rows of a list of candidates are the literal engine's, in its order and with its verdicts.
fn check_list(section: &str, bracket: &Bracket, seen: &mut Vec<&str>) {
    let rows = section
        .lines()
        .filter(|line| line.starts_with('|') && line.contains('{'));
    let rows: Vec<Vec<&str>> = rows.map(|line| line.split('|').collect()).collect();
    let mut listed = Vec::new();
    for cells in rows.iter().filter(|cells| !cells[1].contains('{')) {
        let pairs: Vec<[Id; 2]> = numbers(cells[2])
            .chunks(2)
            .map(|pair| [pair[0], pair[1]])
            .collect();
        let is_legal = pairs.iter().all(|&[a, b]| bracket.field.may_meet(a, b));
        let downfloaters = without(&bracket.members(), pairs.as_flattened());
        assert_eq!(numbers(cells[3]), downfloaters);
        let candidate = Candidate {
            pairs,
            downfloaters,
        };
        if is_legal {
            let verdict = bracket
                .loses_on(&candidate)
                .map_or("accepted", |rule| bracket.field.article(rule));
            let cited = cells[4]
                .split([' ', '(', ')', ':', '*', '[', ']'])
                .any(|word| word == verdict);
            assert!(cited, "{verdict} is not in {cells:?}");
            listed.push(candidate);
        }
    }
    let accepted = bracket.accepted();
    let limbo_scores = |candidate: &Candidate| {
        let limbo = without(&bracket.moved_down, candidate.pairs.as_flattened());
        limbo
            .iter()
            .map(|&player| bracket.field.score(player))
            .collect::<Vec<_>>()
    };
    let mut generated = Vec::new();
    for candidate in bracket.candidates(accepted.pairs.len()) {
        let is_tried = match bracket.field.edition() {
            Edition::Dutch2017 => bracket.m1(candidate) == bracket.m1(accepted),
            _ => limbo_scores(candidate) == limbo_scores(accepted),
        };
        if is_tried && !generated.contains(candidate) {
            generated.push(candidate.clone());
        }
    }
    assert!(generated.starts_with(&listed));
    if section.contains("must be compared") {
        assert_eq!(generated, listed);
        seen.push("whole list");
    }
}

fn check_bracket(section: &str, bracket: &Bracket, seen: &mut Vec<&str>) {
    check_list(section, bracket, seen);
    let has_more = || {
        !bracket
            .candidates(bracket.accepted().pairs.len() + 1)
            .is_empty()
    };
    if section.contains("allow no more pairs") {
        assert!(!has_more());
        seen.push("no more pairs");
    }
    if section.contains("More pairs would be legal") {
        assert!(has_more());
        seen.push("more pairs");
    }
}

fn check_round(sample: &Sample) -> Vec<&'static str> {
    let (solution, mut seen) = (sample.solution(), Vec::new());
    let full = sample
        .run("explain", &["--detail", "full", "--format", "markdown"])
        .stdout;
    let mut brackets: Vec<&Bracket> = solution.brackets.iter().collect();
    if let Some(abandoned) = &solution.abandoned {
        brackets.insert(brackets.len() - 2, abandoned);
    }
    let sections: Vec<&str> = full
        .split("\n## ")
        .filter(|part| part.starts_with("Bracket"))
        .collect();
    assert_eq!(sections.len(), brackets.len());
    for (section, bracket) in sections.into_iter().zip(brackets) {
        check_bracket(section, bracket, &mut seen);
    }
    let normal = sample.run("explain", &[]).stdout;
    check_marks(&normal, &mut seen);
    check_history(&unwrapped(&normal), &sample.facts, &mut seen);
    check_wishes(&unwrapped(&normal), &solution.field, &mut seen);
    seen
}

/// Runs `check` on every round of so many tournaments, and says which round fails.
fn seen_in(tournaments: u64, check: fn(&Sample) -> Vec<&'static str>) -> Vec<&'static str> {
    let samples = seeds(tournaments).into_par_iter().flat_map(Sample::all);
    let checked = samples.flat_map(|sample| {
        std::panic::catch_unwind(|| check(&sample))
            .unwrap_or_else(|_| panic!("{}\n{}", sample.place, sample.trf))
    });
    Vec::from_iter(checked.collect::<BTreeSet<_>>())
}

#[test]
fn an_explanation_says_only_what_is_so() {
    let kinds = [
        "bye",
        "mark",
        "more pairs",
        "no more pairs",
        "rematch",
        "whole list",
        "wish",
    ];
    assert_eq!(seen_in(14, check_round), kinds);
}

/// The pairs in braces.
fn pairs_in(text: &str) -> Vec<[Id; 2]> {
    let pairs = claims(text, "{", "}").map(|own| numbers(own.1));
    pairs.map(|own| [own[0], own[1]]).collect()
}

/// What an article takes is in the accepted candidate, and what it turns down is not.
fn check_prose(prose: &str, bracket: &Bracket, seen: &mut Vec<&str>) {
    let accepted = bracket.accepted();
    let is_made = |[a, b]: [Id; 2]| [[a, b], [b, a]].iter().any(|p| accepted.pairs.contains(p));
    for lead in [
        "So we take",
        "That gives",
        "That leaves",
        "first try,",
        "leads to",
        "it gives",
    ] {
        for pair in claims(prose, lead, ".").flat_map(|own| pairs_in(own.1)) {
            assert!(is_made(pair), "{lead} {pair:?} in {prose}");
            seen.push("taken");
        }
    }
    for pair in claims(prose, " fails", ".").flat_map(|own| pairs_in(own.0)) {
        assert!(!is_made(pair), "{pair:?} fails in {prose}");
        seen.push("failed");
    }
    for (player, _) in claims(prose, " floats down.", ".").filter(|own| own.0 != "and") {
        assert_eq!(numbers(player), accepted.downfloaters, "{prose}");
        seen.push("float");
    }
}

fn check_article(sample: &Sample) -> Vec<&'static str> {
    let (solution, mut seen) = (sample.solution(), Vec::new());
    let article = sample.run("article", &[]).stdout.replace('\\', "");
    let lines = article.lines().filter(|line| !line.contains("<svg"));
    let article = unwrapped(&Vec::from_iter(lines).join(" "));
    check_history(&article, &sample.facts, &mut seen);
    check_wishes(&article, &solution.field, &mut seen);
    for (_, board) in claims(&article, " the board is ", " ") {
        assert!(
            solution
                .sheet()
                .boards
                .iter()
                .any(|own| own[..] == numbers(board))
        );
        seen.push("board");
    }
    let mut told = Vec::from_iter(article.split("<strong>Bracket ").skip(1));
    told.extend(told.is_empty().then_some(&*article));
    assert_eq!(told.len(), solution.brackets.len());
    for (prose, bracket) in told.into_iter().zip(&solution.brackets) {
        let (first, last) = prose.split_once("is paired again.").unwrap_or(("", prose));
        check_prose(last, bracket, &mut seen);
        if !first.is_empty() {
            check_prose(first, solution.abandoned.as_ref().unwrap(), &mut seen);
        }
    }
    seen
}

#[test]
fn an_article_says_only_what_is_so() {
    let kinds = [
        "board", "bye", "failed", "float", "rematch", "taken", "wish",
    ];
    assert_eq!(seen_in(14, check_article), kinds);
}

fn check_editions(sample: &Sample) -> Vec<&'static str> {
    let sheets = [Edition::Dutch2017, Edition::Dutch2026].map(|rules| {
        let facts = Facts {
            rules,
            ..sample.facts.clone()
        };
        Solution::of(Field::new(facts, None)).map(|solution| solution.sheet())
    });
    let compared = sample
        .run("explain", &["--compare-editions", "--format", "json"])
        .json();
    assert_eq!(compared["cause"].is_null(), sheets[0] == sheets[1]);
    // Only a rule that 2026 changed can be the cause.
    let changed = [
        "floats",
        "second_bye",
        "round_pairing",
        "completion",
        "bye_score",
        "bye_unplayed_games",
        "look_ahead",
        "board_order",
    ];
    let cause = compared["cause"].as_str();
    Vec::from_iter(cause.map(|cause| *changed.iter().find(|rule| **rule == cause).expect(cause)))
}

#[test]
fn the_editions_part_only_on_a_rule_that_changed() {
    let causes = seen_in(40, check_editions);
    assert!(causes.len() >= 5, "{causes:?}");
}
