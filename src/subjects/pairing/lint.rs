//! Checks the history of an exercise that somebody wrote, and what it claims to teach.

use std::sync::Arc;

use super::grade::difference;
use super::round::RoundToPair;
use super::rules::{Rule, RuleKind};
use super::solution::Unpairable;
use crate::document::{Article, Text, bullets, code, msg, paragraph};
use crate::subject::{FindingKind, Problem};
use crate::tournament::{Attempt, Edition};

/// What is wrong with the way in which a recorded round was paired.
pub(super) fn history(round: &RoundToPair) -> Option<Problem> {
    let number = round.number();
    let message = msg!("lint-unpairable", round = number);
    let unpairable = |_| Some(Problem::new("history", Some(number), message));
    mispaired(round).unwrap_or_else(unpairable)
}

fn mispaired(recorded: &RoundToPair) -> Result<Option<Problem>, Unpairable> {
    let (key, round) = (recorded.key()?, recorded.number());
    let errors = difference(
        key,
        recorded
            .tournament
            .recorded_pairing(round)
            .unwrap_or_default(),
    )?;
    Ok(errors.and_then(|errors| {
        let error = errors.mistakes().next()?;
        let rule = key.named(error.rule.unwrap_or(Rule::RoundPairing));
        let message = match error.kind {
            FindingKind::Illegal => msg!("lint-illegal", round, rule),
            _ => msg!("lint-mispaired", round, rule),
        };
        let lines = [
            msg!("lint-recorded", pairing = &errors.recorded),
            msg!("lint-right", pairing = &Attempt::from(&key.pairing)),
            msg!("lint-history-advice", command = code("swisstrace check")),
        ];
        Some(Problem {
            article: error.rule.map(|rule| rule.in_edition(key.edition())),
            detail: vec![bullets(lines)],
            ..Problem::new("history", Some(round), message)
        })
    }))
}

/// A rule that is the answer to a question is taught by it, wherever else it decides.
pub(super) fn teaching(
    rounds: &[Arc<RoundToPair>],
    teaches: &[Article],
    answers: &[Article],
) -> Result<Vec<Problem>, Unpairable> {
    if teaches.is_empty() {
        return Ok(Vec::new());
    }
    let mut deciding: Vec<Rule> = answers
        .iter()
        .copied()
        .filter_map(Rule::of_article)
        .collect();
    for round in rounds {
        deciding.extend(
            round
                .key()?
                .decisive()
                .iter()
                .map(|place| place.topic.rule()),
        );
    }
    deciding.sort_unstable();
    deciding.dedup();
    let edition = rounds
        .first()
        .map(|round| round.facts.edition())
        .unwrap_or_default();
    let decides = |rule: &Rule| {
        deciding
            .iter()
            .any(|other| other.article(edition) == rule.article(edition))
    };
    let taught = teaches.iter().copied().filter_map(Rule::of_article);
    let idle = |rule| idle(rule, &deciding, edition);
    Ok(taught.filter(|rule| !decides(rule)).map(idle).collect())
}

/// A rule that the exercise claims to teach, and that decides nothing in it.
fn idle(rule: Rule, deciding: &[Rule], edition: Edition) -> Problem {
    let Some(_) = rule.article(edition) else {
        let named = rule.with_name(edition.other());
        let message = msg!("lint-other-edition", rule = named, edition);
        return Problem::new("teaches", None, message);
    };
    let why = Text::Key(match rule.kind() {
        RuleKind::Colour => "colour",
        _ if rule == Rule::MostPairs => "pairs",
        _ if matches!(rule, Rule::PairingScoreDifference | Rule::DownfloaterScores) => "scores",
        RuleKind::Absolute | RuleKind::Completion | RuleKind::Quality => "criterion",
        _ => "step",
    });
    let message = msg!("lint-idle", rule = rule.with_name(edition), why);
    let is_notable =
        |rule: &&Rule| !matches!(rule.kind(), RuleKind::Definition | RuleKind::Procedure);
    let notable = deciding.iter().filter(is_notable);
    let articles = Text::and(notable.map(|&rule| rule.cite(edition)));
    let article = rule.article(edition).unwrap_or_default();
    let command = code(format!(
        "swisstrace generate --teach {article} --rules {edition}"
    ));
    let advice = msg!("lint-idle-advice", articles, command);
    Problem {
        article: Some(rule.in_edition(edition)),
        detail: vec![paragraph([advice])],
        ..Problem::new("teaches", None, message)
    }
}
