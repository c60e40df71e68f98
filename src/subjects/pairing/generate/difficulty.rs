//! How much work a round is to pair by hand.

use crate::subject::{Difficulty, Profile};
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::solution::Solution;
use crate::subjects::pairing::trace::{Choice, Event, Ground, Step};
use crate::tournament::{Attempt, Placement};
use std::collections::BTreeSet;

/// The effort is that of the trace's steps, each weighed by the thought that it takes.
pub(super) fn profile(solution: &Solution) -> Profile {
    let effort = solution.events().map(weight).fold(0, u32::saturating_add);
    Profile {
        players: u16::try_from(solution.position.players.len()).ok(),
        round: Some(solution.position.round),
        effort,
        difficulty: match effort {
            0..=15 => Difficulty::Easy,
            16..=27 => Difficulty::Medium,
            _ => Difficulty::Hard,
        },
        traps: traps(solution),
        answer: Attempt::from(&solution.pairing)
            .placements()
            .map(opponents)
            .collect(),
        facts: format!("{:?}", solution.position),
    }
}

/// Colours follow from the opponents, so they do not tell two answers apart.
fn opponents(placement: Placement) -> String {
    format!("{:?}", BTreeSet::from_iter(placement.players()))
}

fn traps(solution: &Solution) -> Vec<&'static str> {
    let parts = || {
        solution
            .position
            .players
            .iter()
            .flat_map(|own| &own.history)
            .map(|past| past.part)
    };
    let all = [
        ("bye", solution.pairing.bye.is_some()),
        ("forfeit", parts().any(|part| part.is_forfeit())),
        ("absence", parts().any(|part| !part.was_paired())),
    ];
    all.into_iter()
        .filter_map(|(trap, is_set)| is_set.then_some(trap))
        .collect()
}

fn weight(event: &Event) -> u32 {
    match &event.step {
        Step::Bracket { moved_down, .. } => 1 + u32::from(moved_down.len() > 1),
        Step::Subgroups { limbo, .. } if !limbo.is_empty() => 2,
        Step::Rejected { objection, .. } => match objection.ground {
            Ground::Barred { .. } => 1,
            Ground::DeadEnd { .. } => 3,
            _ if objection.rule == Rule::LookAhead => 3,
            _ => 2,
        },
        Step::Chosen {
            choice: Choice::Exchange { .. },
        } => 3,
        Step::Accepted { perfect: false, .. } => 1,
        Step::Incomplete { .. } | Step::ExchangesPassed => 4,
        Step::Colours { .. } => match event.rule {
            Rule::BothPreferences | Rule::InitialColour => 1,
            _ => 2,
        },
        _ => 0,
    }
}
