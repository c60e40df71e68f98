//! Whether the article that a student gives against a pair or a bye is the right one.

use super::finding::{Case, Detail, Finding, FindingKind, Weight, players_of};
use super::pardon::{Pardon, breach};
use super::slips::{self, Move};
use super::solved::Key;
use crate::engine::{Decision, Depth, WhatIf, Wish};
use crate::exercise::Citation;
use crate::rules::{self, Rule};
use crate::tournament::PlayerId;
use crate::trace::{Choice, Ground, Objection, Step};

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
                reasons.extend(further_reasons(key, decision, wish));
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
        [player] if super::walk::ends_the_round(decision) => Some(Move::Float(player)),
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

/// What a person finds first who has already made the pairs above this one: the right ones, as the
/// trace does, or that person's own.
fn reasons_on_the_way(key: &Key, setting: Setting, wish: Wish) -> Vec<Objection> {
    let (decision, players) = (setting.decision, players_of(wish));
    let Some(choice) = as_move(key, decision, wish).filter(|_| breach(key.field, wish).is_none())
    else {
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
    let right = decision.accepted().pairs.into_iter().map(Move::Pair);
    let after = |above: Vec<Move>| {
        let kept = slips::keeping(decision, &above).ok()?;
        slips::object(&kept, &[above, vec![choice]].concat())
    };
    let own = setting.own.iter().copied().filter(is_above).collect();
    let mut reasons: Vec<_> = [right.filter(is_above).collect(), own]
        .map(after)
        .into_iter()
        .flatten()
        .collect();
    reasons.extend(traced(decision, &players, false));
    reasons
}

/// The objections that the trace has to a pair: as a choice, or as part of a first candidate.
fn traced(decision: &Decision, players: &[PlayerId], as_part: bool) -> Vec<Objection> {
    let is_it = |pair: &[PlayerId; 2]| pair.iter().all(|player| players.contains(player));
    let mut events = Vec::new();
    decision.record(Depth::Reasons, &mut events);
    let objection = |step| match step {
        Step::Rejected {
            choice: Choice::Pair { player, opponent },
            objection,
        } if !as_part && is_it(&[player, opponent]) => Some(objection),
        Step::FirstCandidate {
            candidate,
            objection,
        } if as_part && candidate.pairs.iter().any(is_it) => objection,
        _ => None,
    };
    (events.into_iter().filter_map(|event| objection(event.step))).collect()
}

/// What else is true: the fault of a first candidate that has the pair or, were an illegal pair
/// legal, what it would lose on.
fn further_reasons(key: &Key, decision: &Decision, wish: Wish) -> Vec<Objection> {
    if breach(key.field, wish).is_none() {
        return traced(decision, &players_of(wish), true);
    }
    let pardon = Pardon::new(key.field, &[wish]);
    let field = pardon.field();
    let decisions = field.decide().unwrap_or_default();
    let same = decisions.iter().find(|d| d.members() == decision.members());
    let choice = as_move(key, decision, wish);
    let objection = same.and_then(|same| slips::object(same, choice.as_slice()));
    Vec::from_iter(objection.filter(|objection| objection.ground != Ground::Later))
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
            Ground::Barred { bars } | Ground::TooFewOpponents { bars, .. } => bars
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
