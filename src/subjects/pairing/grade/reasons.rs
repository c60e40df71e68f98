//! Whether the article that a student gives against a pair or a bye is the right one.

use super::finding::{Case, Detail, Finding, FindingKind, Weight, players_of};
use super::pardon::{Pardon, breach};
use super::slips::{self, Move};
use super::solved::Key;
use super::walk::ends_the_round;
use crate::exercise::Citation;
use crate::subjects::pairing::engine::{Decision, Depth, WhatIf, Wish};
use crate::subjects::pairing::rules::{self, Rule};
use crate::subjects::pairing::trace::{Choice, Ground, Objection, Step};
use crate::tournament::PlayerId;

/// The bracket in which a student turned something down, and the student's own moves in it.
#[derive(Clone, Copy)]
pub(super) struct Setting<'s, 'a> {
    pub decision: &'s Decision<'a>,
    pub own: &'s [Move],
}

/// The finding on an article given against a wish, if it is not the first rule to tell against it.
pub(super) fn weigh<'a>(
    key: &Key<'a>,
    setting: Option<Setting<'_, 'a>>,
    wish: Wish,
    citation: Option<&Citation>,
) -> Option<Finding> {
    let players = players_of(wish);
    let is_known = players.iter().all(|&p| key.field.card(p).is_some());
    let is_sensible = match wish {
        Wish::Pair([a, b]) => a != b,
        Wish::Bye(_) => key.field.has_bye(),
    };
    if !is_known || !is_sensible {
        return Some(Finding::stranger(players));
    }
    let cited = citation.and_then(|citation| citation.rule(key.field.edition()));
    let setting = setting.filter(|setting| as_move(key, setting.decision, wish).is_some());
    let (case, decision) = first_reason(key, setting, wish);
    let weight = match (&case.objection, cited) {
        (None, _) if citation == Some(&Citation::Nothing) => return None,
        (Some(first), Some(cited)) if is_alike(first.rule, cited) => return None,
        (_, Some(cited)) => {
            let mut reasons = setting.map_or_else(Vec::new, |s| reasons_on_the_way(key, s, wish));
            if reasons.iter().any(|reason| is_alike(reason.rule, cited)) {
                return None;
            }
            if let (Some(first), Some(decision)) = (&case.objection, decision) {
                reasons.push(first.clone());
                let own = setting.map_or(&[][..], |setting| setting.own);
                reasons.extend(further_reasons(key, Setting { decision, own }, wish));
            } else {
                reasons.extend(case.objection.clone());
            }
            match reasons.iter().any(|reason| supports(key, reason, cited)) {
                true => Weight::Remark,
                false => Weight::Mistake,
            }
        }
        (_, None) => Weight::Mistake,
    };
    Some(Finding {
        rule: case.objection.as_ref().map(|objection| objection.rule),
        ..Finding::new(
            FindingKind::Working,
            Rule::BestCandidate,
            players,
            Detail::Reasons {
                cited: citation.cloned(),
                cases: vec![case],
            },
        )
        .weighing(weight)
    })
}

/// Two rules that a student cannot be asked to tell apart.
pub(super) fn is_alike(rule: Rule, cited: Rule) -> bool {
    let plain = |rule| match rule {
        Rule::ProhibitedPair => Rule::Rematch,
        Rule::RoundPairing => Rule::Completion,
        rule => rule,
    };
    plain(rule) == plain(cited)
}

/// A wish as a move of a bracket, if that bracket can settle it.
fn as_move(key: &Key, decision: &Decision, wish: Wish) -> Option<Move> {
    let mut players = players_of(wish);
    players.sort_by_key(|&player| key.field.rank(player));
    match players[..] {
        _ if !players.iter().all(|&player| decision.holds(player)) => None,
        [higher, lower] => Some(Move::Pair([higher, lower])),
        [player] if ends_the_round(decision) => Some(Move::Float(player)),
        _ => None,
    }
}

/// What `why --not` says, and the bracket in which that is decided.
fn first_reason<'s, 'a>(
    key: &'s Key<'a>,
    setting: Option<Setting<'s, 'a>>,
    wish: Wish,
) -> (Case, Option<&'s Decision<'a>>) {
    let decisions = key.decisions();
    let shared = || (decisions.iter()).find(|d| as_move(key, d, wish).is_some());
    let stated = setting.map(|setting| setting.decision);
    let (objection, decision) = match (breach(key.field, wish), stated) {
        (Some(objection), _) => {
            let (objection, bracket) = (Some(objection), None);
            let case = Case {
                wish,
                objection,
                bracket,
            };
            return (case, stated.or_else(shared));
        }
        (None, Some(decision)) => {
            let choice = as_move(key, decision, wish);
            (slips::object(decision, choice.as_slice()), stated)
        }
        (None, None) => match key.field.what_if(decisions, wish) {
            WhatIf::Refused(refusal) => {
                let decision = decisions
                    .iter()
                    .find(|d| Some(d.number()) == refusal.bracket);
                (Some(refusal.objection), decision)
            }
            WhatIf::Granted | WhatIf::Meaningless => (None, None),
        },
    };
    let bracket = decision.map(Into::into);
    (
        Case {
            wish,
            objection,
            bracket,
        },
        decision,
    )
}

/// What a person finds first against a legal choice, having made the pairs above it.
fn reasons_on_the_way(key: &Key, setting: Setting, wish: Wish) -> Vec<Objection> {
    if breach(key.field, wish).is_some() {
        return Vec::new();
    }
    let mut reasons = after_pairs_above(key, setting, setting.decision, wish);
    let is_it = |player, opponent| holds([player, opponent], wish);
    reasons.extend(steps(setting.decision).filter_map(|step| match step {
        Step::Rejected {
            choice: Choice::Pair { player, opponent },
            objection,
        } if is_it(player, opponent) => Some(objection),
        _ => None,
    }));
    reasons
}

/// The objections, in `judge`, once the pairs above a wish are made: the right ones, or the student's.
fn after_pairs_above(key: &Key, setting: Setting, judge: &Decision, wish: Wish) -> Vec<Objection> {
    let (Some(choice), players) = (as_move(key, judge, wish), players_of(wish)) else {
        return Vec::new();
    };
    let top = players.iter().map(|&player| key.field.rank(player)).min();
    let is_above = |earlier: &Move| match earlier {
        Move::Pair(pair) => {
            Some(key.field.rank(pair[0])) < top
                && !players.contains(&pair[1])
                && key.field.bar(pair[0], pair[1]).is_none()
        }
        Move::Float(_) => false,
    };
    let after = |moves: Vec<Move>| {
        let above: Vec<Move> = moves.into_iter().filter(is_above).collect();
        let kept = slips::keeping(judge, &above).ok()?;
        slips::object(&kept, &[above, vec![choice]].concat())
    };
    let right = setting
        .decision
        .accepted()
        .pairs
        .into_iter()
        .map(Move::Pair);
    let both = [right.collect(), setting.own.to_vec()];
    both.into_iter().filter_map(after).collect()
}

fn holds(pair: [PlayerId; 2], wish: Wish) -> bool {
    wish == Wish::Pair(pair) || wish == Wish::Pair([pair[1], pair[0]])
}

fn steps(decision: &Decision) -> impl Iterator<Item = Step> + use<> {
    let mut events = Vec::new();
    decision.record(Depth::Reasons, &mut events);
    events.into_iter().map(|event| event.step)
}

/// What else is true: the faults of a first candidate that has the pair and, were an illegal pair
/// legal, what it would lose on.
fn further_reasons(key: &Key, setting: Setting, wish: Wish) -> Vec<Objection> {
    let (decision, mut reasons) = (setting.decision, Vec::new());
    for step in steps(decision) {
        if let Step::FirstCandidate {
            candidate,
            objection,
        } = step
            && candidate.pairs.iter().any(|&pair| holds(pair, wish))
        {
            let bye = candidate
                .downfloaters
                .first()
                .filter(|_| ends_the_round(decision));
            reasons.extend(objection);
            reasons.extend(bye.and_then(|&player| breach(key.field, Wish::Bye(player))));
        }
    }
    if breach(key.field, wish).is_some() {
        let pardon = Pardon::new(key.field, &[wish]);
        let field = pardon.field();
        let decisions = field.decide().unwrap_or_default();
        if let Some(same) = decisions.iter().find(|d| d.members() == decision.members()) {
            reasons.extend(slips::object(same, as_move(key, same, wish).as_slice()));
            reasons.extend(after_pairs_above(key, setting, same, wish));
        }
        reasons.retain(|objection| objection.ground != Ground::Later);
    }
    reasons
}

/// Whether the cited rule is part of the truth that an objection tells.
pub(super) fn supports(key: &Key, objection: &Objection, cited: Rule) -> bool {
    use Rule::*;
    let field = key.field;
    let is_barred = |a: PlayerId, b: PlayerId| {
        let cards = field.card(a).zip(field.card(b)).filter(|_| a != b);
        field.bar(a, b).is_some_and(|bar| is_alike(bar.rule, cited))
            || cited == SameAbsolutePreference
                && cards.is_some_and(|(a, b)| rules::colours_clash(a, b))
    };
    // Players are left over because an absolute criterion keeps them apart.
    let keeps_apart =
        |left: &[PlayerId]| left.iter().any(|&a| left.iter().any(|&b| is_barred(a, b)));
    is_alike(objection.rule, cited)
        || match &objection.ground {
            Ground::Barred { bars, .. } | Ground::TooFewOpponents { bars, .. } => bars
                .iter()
                .any(|bar| is_barred(bar.players[0], bar.players[1])),
            Ground::ByeBarred { .. } => objection.rival.is_some() && is_alike(Completion, cited),
            Ground::DeadEnd { dead_end } => {
                keeps_apart(&dead_end.players())
                    || cited == SecondBye && field.has_bye() && !dead_end.bye
            }
            Ground::Worse { comparisons } => {
                comparisons.iter().any(|both| both.rival.rule == cited)
                    || objection.rule == MostPairs && keeps_apart(&objection.players())
                    || objection.rule == PairingScoreDifference && cited == ScoreDifference
            }
            Ground::Later => matches!(
                cited,
                PerfectCandidate
                    | BestCandidate
                    | HomogeneousAlterations
                    | HeterogeneousAlterations
            ),
        }
}
