//! Whether the article that a student gives against a pair or a bye is the right one.

use super::diagnosis::{Cause, Diagnosis, Rejection, RightPart};
use super::key::Key;
use super::slips::{self, Move};
use super::truth::{self, is_alike};
use crate::subject::{Citation, FindingKind, Weight};
use crate::subjects::pairing::rules::{self, Rule};
use crate::subjects::pairing::solution::{Decision, Depth, Unpairable};
use crate::subjects::pairing::trace::{Ground, Objection, StageOutline};
use crate::tournament::{Placement, PlayerId};

/// The bracket in which a student turned something down, and the student's own moves in it.
#[derive(Clone, Copy)]
pub(crate) struct Context<'s> {
    pub(super) decision: &'s Decision,
    pub(super) own: &'s [Move],
}

/// The finding on an article given against a placement, if it is not the first rule to tell against
/// it. Working has a context, and may give as its reason what the placement would lead to.
pub(crate) fn weigh(
    key: &Key,
    context: Option<Context<'_>>,
    placement: Placement,
    citation: Option<&Citation>,
) -> Result<Option<Diagnosis>, Unpairable> {
    let players = placement.players().to_vec();

    let cited = citation.and_then(|citation| citation.rule(key.edition()));
    let is_working = context.is_some();
    let context = context.filter(|context| as_move(key, context.decision, placement).is_some());
    let Ok((mut case, decision)) = first_reason(key, context, placement) else {
        return Ok(Some(Diagnosis::stranger(players)));
    };
    let weight = match (&case.objection, cited) {
        (None, _) if citation == Some(&Citation::Nothing) => return Ok(None),
        (Some(first), Some(cited)) if is_alike(first.rule, cited) => return Ok(None),
        (first, Some(cited)) if !is_working => {
            case.truth = first.as_ref().and_then(|first| {
                truth::of_choice(key, case.bracket.as_ref(), first, &players, cited)
            });
            truth::weight(case.truth.as_ref())
        }
        (_, Some(cited)) => {
            let mut reasons =
                context.map_or_else(Vec::new, |s| reasons_on_the_way(key, s, placement));
            if reasons.iter().any(|reason| is_alike(reason.rule, cited)) {
                return Ok(None);
            }
            if let (Some(first), Some(decision)) = (&case.objection, decision) {
                reasons.push(first.clone());
                let own = context.map_or(&[][..], |context| context.own);
                reasons.extend(further_reasons(key, Context { decision, own }, placement)?);
            } else {
                reasons.extend(case.objection.clone());
            }
            let in_reason =
                |reason| truth::in_objection(key, case.bracket.as_ref(), reason, &players, cited);
            case.truth = reasons.iter().find_map(in_reason);
            truth::weight(case.truth.as_ref())
        }
        (_, None) => Weight::Mistake,
    };
    Ok(Some(Diagnosis {
        rule: case.objection.as_ref().map(|objection| objection.rule),
        right_part: case.truth.as_ref().map(|_| RightPart::Reason),
        ..Diagnosis::new(
            FindingKind::Working,
            Rule::BestCandidate,
            players,
            Cause::Reasons {
                cited: citation.cloned(),
                cases: vec![case],
            },
        )
        .weighing(weight)
    }))
}

/// A placement as a move of a bracket, if that bracket can settle it.
fn as_move(key: &Key, decision: &Decision, placement: Placement) -> Option<Move> {
    let mut players = placement.players().to_vec();
    players.sort_by_key(|&player| key.rank(player));
    match players[..] {
        _ if !players.iter().all(|&player| decision.holds(player)) => None,
        [higher, lower] => Some(Move::Pair([higher, lower])),
        [player] if decision.ends_the_round() => Some(Move::Float(player)),
        _ => None,
    }
}

/// What `why --not` says, and the bracket in which that is decided.
fn first_reason<'s>(
    key: &'s Key,
    context: Option<Context<'s>>,
    placement: Placement,
) -> Result<(Rejection, Option<&'s Decision>), rules::Misfit> {
    key.check(placement)?;
    let shared = || {
        key.brackets
            .iter()
            .find(|d| as_move(key, d, placement).is_some())
    };
    let (stated, breach) = (
        context.map(|context| context.decision),
        key.breach(placement),
    );
    let is_legal = breach.is_none();
    let (objection, decision) = match stated {
        _ if !is_legal => (breach, stated.or_else(shared)),
        Some(decision) => (
            slips::object(decision, as_move(key, decision, placement).as_slice()),
            stated,
        ),
        None => match key.what_if(placement)? {
            Some(refusal) => (
                Some(refusal.objection),
                refusal.bracket.and_then(|n| key.bracket(n)),
            ),
            None => (None, None),
        },
    };
    let bracket = decision.filter(|_| is_legal).map(Decision::facts);
    Ok((
        Rejection {
            placement,
            objection,
            bracket,
            truth: None,
        },
        decision,
    ))
}

/// What a person finds first against a legal choice, having made the pairs above it.
fn reasons_on_the_way(key: &Key, context: Context, placement: Placement) -> Vec<Objection> {
    if key.breach(placement).is_some() {
        return Vec::new();
    }
    let mut reasons = after_pairs_above(key, context, context.decision, placement);
    for stage in stages(context.decision) {
        let own = stage
            .rejections()
            .filter(|(pair, _)| pair.is_some_and(|p| holds(p, placement)));
        reasons.extend(own.map(|(_, objection)| objection.clone()));
    }
    reasons
}

/// The objections, in `judge`, once the pairs above a placement are made: the right ones, or the student's.
fn after_pairs_above(
    key: &Key,
    context: Context,
    judge: &Decision,
    placement: Placement,
) -> Vec<Objection> {
    let (Some(choice), players) = (as_move(key, judge, placement), placement.players().to_vec())
    else {
        return Vec::new();
    };
    let top = players.iter().map(|&player| key.rank(player)).min();
    let is_above = |earlier: &Move| match earlier {
        Move::Pair(pair) => {
            Some(key.rank(pair[0])) < top
                && !players.contains(&pair[1])
                && key.bar(pair[0], pair[1]).is_none()
        }
        Move::Float(_) => false,
    };
    let after = |moves: Vec<Move>| {
        let above: Vec<Move> = moves.into_iter().filter(is_above).collect();
        let kept = slips::keeping(judge, &above).ok()?;
        slips::object(&kept, &[above, vec![choice]].concat())
    };
    let right = context
        .decision
        .accepted()
        .pairs
        .into_iter()
        .map(Move::Pair);
    let both = [right.collect(), context.own.to_vec()];
    both.into_iter().filter_map(after).collect()
}

fn holds(pair: [PlayerId; 2], placement: Placement) -> bool {
    placement.is_like(Placement::Pair(pair))
}

fn stages(decision: &Decision) -> impl Iterator<Item = StageOutline<'_>> {
    (decision.outlines(Depth::Reasons)).flat_map(|(outline, _)| outline.stages)
}

/// What else is true: the faults of a first candidate that has the pair and, were an illegal pair
/// legal, what it would lose on.
fn further_reasons(
    key: &Key,
    context: Context,
    placement: Placement,
) -> Result<Vec<Objection>, Unpairable> {
    let (decision, mut reasons) = (context.decision, Vec::new());
    for (candidate, objection) in stages(decision).filter_map(|stage| stage.failed_first) {
        if candidate.pairs.iter().any(|&pair| holds(pair, placement)) {
            let bye = candidate
                .downfloaters
                .first()
                .filter(|_| decision.ends_the_round());
            reasons.push(objection.clone());
            reasons.extend(bye.and_then(|&player| key.breach(Placement::Bye(player))));
        }
    }
    if key.breach(placement).is_some() {
        let brackets = key.overlooking(&[placement])?.brackets;
        if let Some(same) = brackets.iter().find(|d| d.members() == decision.members()) {
            reasons.extend(slips::object(
                same,
                as_move(key, same, placement).as_slice(),
            ));
            reasons.extend(after_pairs_above(key, context, same, placement));
        }
        reasons.retain(|objection| objection.ground != Ground::Later);
    }
    Ok(reasons)
}
