//! Takes a wrong candidate apart into the fewest choices that account for it.

use std::collections::HashSet;

use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::solution::Decision;
use crate::subjects::pairing::trace::{BracketFacts, Candidate, DeadEnd, Ground, Objection};
use crate::tournament::PlayerId;

/// How many pairs, and how many downfloaters, are tried as the cause of the rest. It bears on
/// which board is blamed and on how many slips are counted, never on the verdict.
const SUSPECTS: usize = 8;

/// One choice inside a bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    /// The higher ranked player first.
    Pair([PlayerId; 2]),
    Float(PlayerId),
}

/// A choice that the rules would not make, even given the answer's earlier choices.
#[derive(Clone, Debug)]
pub(crate) struct Slip {
    pub choice: Move,
    /// The wrong choices of the same bracket that were taken as given.
    pub given: Vec<Move>,
    /// Whether the objection is to all of the answer's choices in the bracket.
    pub is_whole: bool,
    /// Whether the answer lacks some of the bracket's players, so that the rival fills them in.
    pub is_partial: bool,
    /// Whether a mistake higher up has changed who is in the bracket, or how it is paired.
    pub is_displaced: bool,
    /// Its accepted candidate is the best that has the given choices.
    pub bracket: BracketFacts,
    pub objection: Objection,
}

impl Move {
    pub fn players(self) -> Vec<PlayerId> {
        match self {
            Move::Pair(players) => players.to_vec(),
            Move::Float(player) => vec![player],
        }
    }
}

impl Slip {
    fn new(decision: &Decision, choice: Move, given: &[Move], objection: Objection) -> Slip {
        Slip {
            choice,
            given: given.to_vec(),
            is_whole: false,
            is_partial: false,
            is_displaced: false,
            bracket: decision.facts(),
            objection,
        }
    }
}

pub(super) fn candidate(moves: &[Move]) -> Candidate {
    let mut candidate = Candidate::default();
    for &choice in moves {
        match choice {
            Move::Pair(pair) => candidate.pairs.push(pair),
            Move::Float(player) => candidate.downfloaters.push(player),
        }
    }
    candidate
}

pub(super) fn keeping(decision: &Decision, moves: &[Move]) -> Result<Decision, DeadEnd> {
    let kept = candidate(moves);
    decision.keeping(&kept.pairs, &kept.downfloaters)
}

pub(super) fn object(decision: &Decision, moves: &[Move]) -> Option<Objection> {
    let chosen = candidate(moves);
    decision.object_to_choices(&chosen.pairs, &chosen.downfloaters)
}

/// The moves that the accepted candidate has, and those that it has not.
pub(super) fn compare(decision: &Decision, moves: &[Move]) -> (Vec<Move>, Vec<Move>) {
    let accepted = decision.accepted();
    let pairs = accepted.pairs.into_iter().map(Move::Pair);
    let floats = accepted.downfloaters.into_iter().map(Move::Float);
    let accepted: HashSet<Move> = pairs.chain(floats).collect();
    moves.iter().partition(|&choice| accepted.contains(choice))
}

/// Up to `most` slips among some legal moves that let the round go on, and the bracket as they leave
/// it. The first slip carries the verdict on all of the moves.
pub(super) fn slips(
    start: &Decision,
    moves: &[Move],
    excused: &[Move],
    most: usize,
) -> (Vec<Slip>, Decision) {
    let (mut slips, mut current, mut given) = (Vec::new(), start.clone(), excused.to_vec());
    while slips.len() < most
        && let Some((choice, next)) = likeliest(&current, moves, slips.len())
    {
        let objection = current.object_to_kept(&next);
        slips.extend(objection.map(|objection| Slip::new(&current, choice, &given, objection)));
        given.push(choice);
        current = next;
    }
    if let Some(verdict) = object(start, moves) {
        let cause = slips.iter().position(|s| s.objection.rule == verdict.rule);
        if let Some(slip) = slips.get_mut(cause.unwrap_or(0)) {
            *slip = Slip::new(start, slip.choice, excused, verdict);
            slip.is_whole = true;
            slips[..=cause.unwrap_or(0)].rotate_right(1);
        }
    }
    (slips, current)
}

/// The wrong move that best explains the others, and what it leads to beside the right ones.
fn likeliest(decision: &Decision, moves: &[Move], slips_so_far: usize) -> Option<(Move, Decision)> {
    let (agreed, wrong) = compare(decision, moves);
    let is_pair = |choice: &&Move| matches!(choice, Move::Pair(_));
    let pairs = wrong.iter().filter(is_pair).take(SUSPECTS);
    let floats = wrong.iter().filter(|c| !is_pair(c)).take(SUSPECTS);
    let mut best: Option<(usize, _)> = None;
    for &choice in pairs.chain(floats) {
        let kept = [&agreed[..], &[choice]].concat();
        let Ok(next) = keeping(decision, &kept) else {
            continue;
        };
        let unexplained = compare(&next, &wrong).1.len();
        if best.as_ref().is_none_or(|best| unexplained < best.0) {
            best = Some((unexplained, (choice, next)));
        }
        // Among very many wrong moves, or slips, the search for the likeliest costs more than it tells.
        if unexplained == 0 || wrong.len() > 4 * SUSPECTS || slips_so_far > 2 * SUSPECTS {
            break;
        }
    }
    best.map(|(_, found)| found)
}

/// The slip of some legal moves after which the round cannot be completed.
pub(super) fn stranding(decision: &Decision, moves: &[Move], dead_end: DeadEnd) -> Option<Slip> {
    let verdict = object(decision, moves)?;
    let says_so = !matches!(verdict.ground, Ground::Worse { .. } | Ground::Later);
    // Under the 2017 rules an ordinary bracket is not asked about completion.
    let objection = match says_so || dead_end.groups.is_empty() {
        true => verdict,
        false => Objection {
            rule: Rule::Completion,
            ground: Ground::DeadEnd { dead_end },
            rival: verdict.rival,
        },
    };
    let objection = Objection {
        rule: match objection.ground {
            Ground::DeadEnd { .. } => Rule::Completion,
            _ => objection.rule,
        },
        rival: objection.rival.or_else(|| Some(candidate(moves))),
        ..objection
    };
    let choice = *compare(decision, moves).1.first()?;
    let mut slip = Slip::new(decision, choice, &[], objection);
    slip.is_whole = true;
    Some(slip)
}
