//! What each finding costs.

use std::cell::LazyCell;
use std::collections::HashSet;

use super::diagnosis::{Cause, Credit, Diagnosis, Surcharge};
use super::key::Key;
use super::slips::Slip;
use super::steps::Tally;
use super::truth::is_alike;
use crate::document::Article;
use crate::subject::{Entry, FindingKind, Marks, Rubric, Scheme, Seating, Weight, share};
use crate::subjects::pairing::rules::{Rule, RuleKind};
use crate::subjects::pairing::solution::Clarity;
use crate::tournament::PlayerId;

/// Takes the rubric's marks off for the findings on a pairing and its working. The marks of a
/// board are lost only once.
pub(super) fn charge(rubric: &Rubric, key: &Key, seating: &Seating, findings: &mut [Diagnosis]) {
    let is_lost = |found: &&Diagnosis| found.is_mistake() && found.is_about_opponents();
    let lost: HashSet<Entry> = findings
        .iter()
        .filter(is_lost)
        .filter_map(|f| f.entry)
        .collect();
    let mut unpaid = lost.clone();
    let is_fair = rubric.scheme == Scheme::Fair;
    for found in &mut *findings {
        if found.kind == FindingKind::BoardOrder && rubric.board_order > Marks::ZERO {
            found.weight = Weight::Mistake;
        }
        if !found.is_mistake() {
            continue;
        }
        let mut board = || {
            found
                .entry
                .filter(|e| unpaid.remove(e))
                .map_or(Marks::ZERO, |entry| entry.worth(rubric))
        };
        found.lost = match (&found.cause, found.kind) {
            (Cause::Flaw(flaw), _) => seating.cost(flaw, rubric, &key.pairing),
            (_, FindingKind::Illegal | FindingKind::Incomplete) => board() + rubric.illegal,
            (Cause::Slip(slip), _) if is_fair => board() + gravity(slip, rubric),
            (_, FindingKind::Worse | FindingKind::Order) => board(),
            (_, FindingKind::Colour) if found.entry.is_some_and(|e| lost.contains(&e)) => {
                Marks::ZERO
            }
            (_, FindingKind::Colour) => rubric.colour,
            (_, FindingKind::BoardOrder) => rubric.board_order,
            _ => rubric.working,
        };
    }
    if is_fair {
        charge_consequences(rubric, key, seating, findings);
    }
}

/// What a legal slip costs beyond its board, as a share of what an illegal one does.
fn gravity(slip: &Slip, rubric: &Rubric) -> Marks {
    let thirds = match slip.objection.rule {
        rule if rule.kind() != RuleKind::Quality => 0,
        rule if rule <= Rule::ByeUnplayedGames => 2,
        _ => 1,
    };
    share(rubric.illegal, thirds, 3)
}

/// The marks that follow-on boards do not earn are charged to the nearest mistake above them, and
/// for choice to one that took a right opponent away from them.
fn charge_consequences(rubric: &Rubric, key: &Key, seating: &Seating, findings: &mut [Diagnosis]) {
    let is_cause = |found: &Diagnosis| found.is_mistake() && found.kind != FindingKind::Working;
    let is_dead_end = |found: &&Diagnosis| found.kind == FindingKind::Incomplete;
    let dead_end = findings.iter().filter(is_dead_end).map(|f| f.moment).min();
    for place in 0..findings.len() {
        let found = &findings[place];
        let Some(entry) = found.entry.filter(|_| found.weight == Weight::FollowOn) else {
            continue;
        };
        let is_sound = matches!(found.cause, Cause::Consequence(_))
            && found.bracket() != Some(u16::MAX)
            && dead_end.is_none_or(|dead_end| found.moment < dead_end);
        let has_colours_wrong =
            |other: &Diagnosis| other.kind == FindingKind::Colour && other.entry == Some(entry);
        let (credit, lost) = match (is_sound, findings.iter().any(has_colours_wrong)) {
            (true, false) => (Credit::Half, share(entry.worth(rubric), 1, 2)),
            (true, true) => (Credit::Half, share(rubric.board, 1, 2)),
            (false, true) => (Credit::Nothing, rubric.board),
            (false, false) => (Credit::Nothing, entry.worth(rubric)),
        };
        let is_above =
            |other: &Diagnosis| other.is_about_opponents() && other.moment <= found.moment;
        let chain = chain_of(key, seating, &found.players);
        let is_linked = |other: &Diagnosis| other.entry.is_some_and(|entry| chain.contains(&entry));
        let causes = (0..findings.len()).filter(|&at| is_cause(&findings[at]));
        let cause = causes.max_by_key(|&at| {
            let other = &findings[at];
            (is_above(other), is_linked(other))
        });
        if let Some(cause) = cause.map(|cause| &mut findings[cause]) {
            cause.lost = cause.lost + lost;
            cause.surcharges = vec![Surcharge::Consequences];
        }
        if let Cause::Consequence(earned) = &mut findings[place].cause {
            *earned = credit;
        }
    }
}

/// The entries that are reached from these players by going to a right opponent, then to the one
/// whom the answer gives, and so on.
fn chain_of(key: &Key, seating: &Seating, players: &[PlayerId]) -> HashSet<Entry> {
    let (mut entries, mut open) = (HashSet::new(), players.to_vec());
    while let Some(player) = open.pop() {
        let next = key
            .opponent(player)
            .and_then(|right| seating.entry_of(right));
        if let Some((_, placement)) = next.filter(|next| entries.insert(next.0)) {
            open.extend(placement.players());
        }
    }
    entries
}

/// The marks for working go by its steps alone: no other loss reaches them.
pub(super) fn pay_for_working(
    rubric: &Rubric,
    key: &Key,
    tally: Tally,
    findings: &mut Vec<Diagnosis>,
) {
    let mut left = rubric.for_pairing(key.cards.len());
    for found in &mut *findings {
        found.lost = found.lost.min(left);
        left = left - found.lost;
    }
    let lost = tally.unearned(rubric.working_marks);
    if lost > Marks::ZERO {
        let cause = Cause::Shortfall(tally);
        let found = Diagnosis::new(FindingKind::Working, Rule::RoundPairing, Vec::new(), cause);
        findings.push(Diagnosis {
            rule: None,
            lost,
            ..found
        });
    }
}

/// The first mistake in a pairing that is against a tested rule, or in a bracket where one decides.
/// Only fair marks look for it.
pub(super) fn tested_rule_missed(
    rubric: &Rubric,
    key: &Key,
    tested: &[Article],
    findings: &[Diagnosis],
) -> Option<(usize, Rule)> {
    if rubric.scheme != Scheme::Fair {
        return None;
    }
    let tested = Vec::from_iter(tested.iter().copied().filter_map(Rule::of_article));
    let mut mistakes = (findings.iter().enumerate()).filter(|(_, found)| {
        found.is_mistake() && !matches!(found.kind, FindingKind::Working | FindingKind::Malformed)
    });
    let places = LazyCell::new(|| key.decisive());
    mistakes.find_map(|(place, found)| {
        let is_in_place = match &found.cause {
            Cause::Slip(slip) => !slip.is_displaced,
            _ => false,
        };
        let decides_here = |rule| {
            (places.iter()).any(|own| {
                own.topic.rule() == rule
                    && own.clarity > Clarity::Faint
                    && own.place.bracket() == found.bracket()
            })
        };
        let is_missed = |rule: &&Rule| {
            found.rule.is_some_and(|broken| is_alike(broken, **rule))
                || is_in_place && decides_here(**rule)
        };
        Some((place, *tested.iter().find(is_missed)?))
    })
}

/// Missing the tested rule halves what is left, or more where that could still pass. Good work
/// elsewhere therefore still shows in the marks.
pub(super) fn fail_for(
    missed: Option<(usize, Rule)>,
    rubric: &Rubric,
    key: &Key,
    findings: &mut [Diagnosis],
) {
    let Some((place, rule)) = missed else {
        return;
    };
    let lost: Marks = findings.iter().map(|found| found.lost).sum();
    let left = (rubric.for_worked_pairing(key.cards.len()) - lost).max(Marks::ZERO);
    let kept = rubric.pass.hundredths().min(5_000);
    // A wrong card may have been found to be its cause.
    let is_cause = |found: &Diagnosis| found.is_mistake() && matches!(found.cause, Cause::Card(_));
    let place = Some(place).filter(|&place| findings[place].is_mistake());
    if let Some(place) = place.or_else(|| findings.iter().position(is_cause)) {
        findings[place].lost = findings[place].lost + share(left, 10_000 - kept, 10_000);
        findings[place].surcharges.push(Surcharge::TestedRule(rule));
    }
}
